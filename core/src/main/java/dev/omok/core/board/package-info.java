/** Immutable values: points, colours, lines and boards. */
@NullMarked
package dev.omok.core.board;

import org.jspecify.annotations.NullMarked;
