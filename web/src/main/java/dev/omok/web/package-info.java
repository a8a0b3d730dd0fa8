/**
 * Hands core's rules and engine to the browser. {@link dev.omok.web.Device} is plain Java that
 * takes a question as text and answers in JSON, so that a test can ask the JVM the same things.
 */
@NullMarked
package dev.omok.web;

import org.jspecify.annotations.NullMarked;
