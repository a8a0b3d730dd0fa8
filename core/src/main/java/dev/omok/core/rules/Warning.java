package dev.omok.core.rules;

/**
 * Something odd about an input that could be judged all the same.
 *
 * @param code a stable name for programs, such as "not-square"
 * @param detail a sentence for people
 */
public record Warning(String code, String detail) {}
