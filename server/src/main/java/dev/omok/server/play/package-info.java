/** Live games: a room for each one in memory, its routes and its socket. */
@NullMarked
package dev.omok.server.play;

import org.jspecify.annotations.NullMarked;
