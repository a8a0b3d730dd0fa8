/** The opening explorer, and the collections of games that players import for it. */
@NullMarked
package dev.omok.server.explorer;

import org.jspecify.annotations.NullMarked;
