/** The JSON that the command line and the server share, written and read without reflection. */
@NullMarked
package dev.omok.json;

import org.jspecify.annotations.NullMarked;
