/** Games between players. This package has the values that its four parts share. */
@NullMarked
package dev.omok.server.play;

import org.jspecify.annotations.NullMarked;
