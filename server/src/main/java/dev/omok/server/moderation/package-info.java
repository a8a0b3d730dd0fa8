/** Reports, and what the operator can do about them. */
@NullMarked
package dev.omok.server.moderation;

import org.jspecify.annotations.NullMarked;
