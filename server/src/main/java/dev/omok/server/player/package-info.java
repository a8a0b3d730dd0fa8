/** Who is who: players, their sessions, whom they block, and which routes they may call. */
@NullMarked
package dev.omok.server.player;

import org.jspecify.annotations.NullMarked;
