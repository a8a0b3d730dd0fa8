/** What only TeaVM needs. The build runs it, and leaves it out of the jar. */
@NullMarked
package dev.omok.web.teavm;

import org.jspecify.annotations.NullMarked;
