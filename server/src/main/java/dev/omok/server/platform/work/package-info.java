/** Threads and timers: the engine's pool, chores by the clock, and mailboxes. */
@NullMarked
package dev.omok.server.platform.work;

import org.jspecify.annotations.NullMarked;
