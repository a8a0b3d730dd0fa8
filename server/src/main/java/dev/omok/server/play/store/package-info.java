/** Games in the database: their events, their lists and their records. */
@NullMarked
package dev.omok.server.play.store;

import org.jspecify.annotations.NullMarked;
