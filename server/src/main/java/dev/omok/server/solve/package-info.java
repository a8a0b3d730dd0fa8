/** The forced-win solver's routes. */
@NullMarked
package dev.omok.server.solve;

import org.jspecify.annotations.NullMarked;
