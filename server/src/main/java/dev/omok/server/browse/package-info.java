/** What there is to look at: recent public games, their small boards, and who has played them. */
@NullMarked
package dev.omok.server.browse;

import org.jspecify.annotations.NullMarked;
