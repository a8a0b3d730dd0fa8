/** Puts live play under load on loopback, against baselines measured in the same run. */
@NullMarked
package dev.omok.load;

import org.jspecify.annotations.NullMarked;
