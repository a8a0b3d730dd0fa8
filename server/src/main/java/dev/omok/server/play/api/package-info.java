/** The routes and the socket of a game. */
@NullMarked
package dev.omok.server.play.api;

import org.jspecify.annotations.NullMarked;
