/** Who plays whom in a tournament, who wins it, and when it is over. */
@NullMarked
package dev.omok.league.tournament;

import org.jspecify.annotations.NullMarked;
