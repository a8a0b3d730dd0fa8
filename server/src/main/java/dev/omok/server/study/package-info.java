/** Studies: trees of variations that players save and share. */
@NullMarked
package dev.omok.server.study;

import org.jspecify.annotations.NullMarked;
