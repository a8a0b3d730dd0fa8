/** Requests to the API: their limits, bodies, origins, JSON and errors. */
@NullMarked
package dev.omok.server.platform.http;

import org.jspecify.annotations.NullMarked;
