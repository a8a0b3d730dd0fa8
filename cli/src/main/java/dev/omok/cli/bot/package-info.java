/** Puts a Gomocup engine online as a bot account. */
@NullMarked
package dev.omok.cli.bot;

import org.jspecify.annotations.NullMarked;
