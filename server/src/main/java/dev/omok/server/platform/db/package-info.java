/** Reading, writing and locking, on SQLite or PostgreSQL. It knows no feature's tables. */
@NullMarked
package dev.omok.server.platform.db;

import org.jspecify.annotations.NullMarked;
