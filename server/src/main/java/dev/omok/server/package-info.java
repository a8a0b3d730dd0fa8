/** The server's entry point. Each feature has a package of its own. */
@NullMarked
package dev.omok.server;

import org.jspecify.annotations.NullMarked;
