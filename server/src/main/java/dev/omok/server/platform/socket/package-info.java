/** WebSockets, held to their limits. */
@NullMarked
package dev.omok.server.platform.socket;

import org.jspecify.annotations.NullMarked;
