/** Rate limits. Each feature declares its own. */
@NullMarked
package dev.omok.server.platform.limits;

import org.jspecify.annotations.NullMarked;
