/** How any part of the server says no. It knows nothing of HTTP or sockets. */
@NullMarked
package dev.omok.server.platform.refusal;

import org.jspecify.annotations.NullMarked;
