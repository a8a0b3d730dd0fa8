/**
 * The computer player, {@link dev.omok.core.engine.Engine}, and the forced-win {@link
 * dev.omok.core.engine.Solver}.
 *
 * <p>Both think on a {@code SearchBoard}, which knows for every free point the {@code Shape} that a
 * stone there would make along each line, and so the {@code Threat} it would be. Inside the package
 * a point is an int {@code Cell} and a colour is a side, 0 for Black and 1 for White, so that the
 * player's search allocates nothing.
 */
@NullMarked
package dev.omok.core.engine;

import org.jspecify.annotations.NullMarked;
