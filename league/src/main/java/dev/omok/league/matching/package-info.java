/** Perfect matchings of graphs, which know nothing of players. */
@NullMarked
package dev.omok.league.matching;

import org.jspecify.annotations.NullMarked;
