/** Completes the OpenAPI document that Quarkus makes of the routes. It runs only in the build. */
@NullMarked
package dev.omok.server.openapi;

import org.jspecify.annotations.NullMarked;
