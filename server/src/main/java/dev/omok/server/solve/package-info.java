/** The engine's routes: the forced-win solver, analysis and reviews. */
@NullMarked
package dev.omok.server.solve;

import org.jspecify.annotations.NullMarked;
