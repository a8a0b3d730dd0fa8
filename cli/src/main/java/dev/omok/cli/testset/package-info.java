/** The boards on which a judge program is tested, and words for what one of them holds. */
@NullMarked
package dev.omok.cli.testset;

import org.jspecify.annotations.NullMarked;
