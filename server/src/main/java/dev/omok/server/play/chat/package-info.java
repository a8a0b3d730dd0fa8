/** What is said in games. */
@NullMarked
package dev.omok.server.play.chat;

import org.jspecify.annotations.NullMarked;
