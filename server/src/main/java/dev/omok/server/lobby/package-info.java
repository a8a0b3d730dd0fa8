/** Finding a game: open challenges, quick match and one's own games. */
@NullMarked
package dev.omok.server.lobby;

import org.jspecify.annotations.NullMarked;
