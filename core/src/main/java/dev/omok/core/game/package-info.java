/** A live game as a pure state machine. Start at {@link dev.omok.core.game.Game}. */
@NullMarked
package dev.omok.core.game;

import org.jspecify.annotations.NullMarked;
