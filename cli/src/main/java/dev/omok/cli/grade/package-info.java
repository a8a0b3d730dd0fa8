/** Runs someone's judge program on a test set, and shrinks the first board that it gets wrong. */
@NullMarked
package dev.omok.cli.grade;

import org.jspecify.annotations.NullMarked;
