/** Who is who: tokens, names and moving to another device. */
@NullMarked
package dev.omok.server.player;

import org.jspecify.annotations.NullMarked;
