/** Games in memory: a room for each one, its audience, its timers and the computer. */
@NullMarked
package dev.omok.server.play.live;

import org.jspecify.annotations.NullMarked;
