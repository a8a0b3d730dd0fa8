/** Web Push: the routes for subscribing, and the sending of notices. */
@NullMarked
package dev.omok.server.push;

import org.jspecify.annotations.NullMarked;
