/** The {@code omok} command. */
@NullMarked
package dev.omok.cli;

import org.jspecify.annotations.NullMarked;
