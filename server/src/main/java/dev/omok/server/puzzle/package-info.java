/** Puzzles, the judging of attempts, and players' puzzle ratings. */
@NullMarked
package dev.omok.server.puzzle;

import org.jspecify.annotations.NullMarked;
