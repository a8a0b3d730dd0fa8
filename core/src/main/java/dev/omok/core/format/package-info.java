/**
 * Boards and games in files. {@link dev.omok.core.format.Entries} reads any supported format,
 * {@link dev.omok.core.format.Replay} judges a game, and {@link dev.omok.core.format.Format} writes
 * one.
 */
@NullMarked
package dev.omok.core.format;

import org.jspecify.annotations.NullMarked;
