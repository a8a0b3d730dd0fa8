/** Who has won, and where a player may not move. Start at {@link dev.omok.core.rules.Rule}. */
@NullMarked
package dev.omok.core.rules;

import org.jspecify.annotations.NullMarked;
