/** WebSockets, held to their limits. */
@NullMarked
package dev.omok.server.socket;

import org.jspecify.annotations.NullMarked;
