/** A tournament's standings. */
@NullMarked
package dev.omok.league.tiebreak;

import org.jspecify.annotations.NullMarked;
