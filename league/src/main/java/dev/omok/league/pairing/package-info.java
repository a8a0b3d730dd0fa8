/** Who plays whom in a tournament's next round. */
@NullMarked
package dev.omok.league.pairing;

import org.jspecify.annotations.NullMarked;
