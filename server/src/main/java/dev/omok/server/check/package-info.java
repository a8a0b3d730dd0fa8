/** The routes that judge boards and replay records. They store nothing and need no token. */
@NullMarked
package dev.omok.server.check;

import org.jspecify.annotations.NullMarked;
