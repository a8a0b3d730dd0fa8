/** Swiss and round-robin tournaments. Start at {@link dev.omok.server.tournament.Director}. */
@NullMarked
package dev.omok.server.tournament;

import org.jspecify.annotations.NullMarked;
