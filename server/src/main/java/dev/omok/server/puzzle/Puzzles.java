package dev.omok.server.puzzle;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;

/** Chooses puzzles, judges tries at them, and keeps the results of those who have a token. */
@Singleton
final class Puzzles {
  /** A visitor has no rating to go by, and should meet an easy puzzle first. */
  private static final int VISITORS_RATING = 1200;

  private final Catalogue catalogue;
  private final OwnPuzzleStore own;
  private final MissedWins missedWins;
  private final PuzzleRatings ratings;

  Puzzles(Catalogue catalogue, OwnPuzzleStore own, MissedWins missedWins, PuzzleRatings ratings) {
    this.catalogue = catalogue;
    this.own = own;
    this.missedWins = missedWins;
    this.ratings = ratings;
  }

  Puzzle find(String id) {
    return catalogue
        .find(id)
        .or(() -> own.find(id).join())
        .orElseThrow(() -> Refused.notFound("There is no puzzle with this id."));
  }

  Optional<Puzzle> nextForVisitor(Optional<Rule> rule, String skipped) {
    return catalogue.near(VISITORS_RATING, rule, skipped::equals);
  }

  /** One of the player's own that is due, or else a new one near their rating. */
  Optional<Puzzle> next(String player, Optional<Rule> rule, String skipped, String address) {
    if (!skipped.isEmpty() && catalogue.find(skipped).isEmpty()) {
      own.postpone(player, skipped).join();
    }
    missedWins.lookFor(player, address).join();
    return own.due(player, rule)
        .join()
        .or(
            () -> {
              Set<String> tried = ratings.tried(player).join();
              return catalogue.near(
                  ratings.of(player).join().rating(),
                  rule,
                  id -> id.equals(skipped) || tried.contains(id));
            });
  }

  /** A player's own puzzles are not rated, since nobody else meets them. */
  Optional<PuzzleRatings.RatedTry> record(
      Optional<String> player, Puzzle puzzle, TryResult result) {
    if (puzzle.origin().isEmpty()) {
      return player.map(id -> ratings.record(id, puzzle, result).join());
    }
    player.ifPresent(
        id ->
            (result == TryResult.SOLVED
                    ? own.solved(id, puzzle.id())
                    : own.postpone(id, puzzle.id()))
                .join());
    return Optional.empty();
  }
}
