/** Glicko-2 ratings. */
@NullMarked
package dev.omok.league.rating;

import org.jspecify.annotations.NullMarked;
