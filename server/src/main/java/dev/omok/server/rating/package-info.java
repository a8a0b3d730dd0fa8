/** Ratings, profiles and leaderboards. */
@NullMarked
package dev.omok.server.rating;

import org.jspecify.annotations.NullMarked;
