/** A player's own news, on any node, and who is online to hear it. */
@NullMarked
package dev.omok.server.feed;

import org.jspecify.annotations.NullMarked;
