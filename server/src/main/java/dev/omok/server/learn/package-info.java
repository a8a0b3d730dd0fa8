/** A player's progress: lessons, the ladder's rungs, the best streak and days in a row. */
@NullMarked
package dev.omok.server.learn;

import org.jspecify.annotations.NullMarked;
