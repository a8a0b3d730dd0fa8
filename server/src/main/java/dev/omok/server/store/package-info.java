/** Games, players and chat in SQLite or PostgreSQL, and what the nodes tell each other. */
@NullMarked
package dev.omok.server.store;

import org.jspecify.annotations.NullMarked;
