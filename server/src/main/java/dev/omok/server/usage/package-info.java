/** How much the site holds from day to day, for its operator. */
@NullMarked
package dev.omok.server.usage;

import org.jspecify.annotations.NullMarked;
