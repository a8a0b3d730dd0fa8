package dev.omok.server.puzzle;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.puzzle.PuzzleQuery.Difficulty;
import dev.omok.server.puzzle.PuzzleRatings.PuzzleRating;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and chooses puzzles, and keeps the results of those who have a token. */
@Singleton
final class Puzzles {
  /** The next puzzle is one of this many that are nearest to the wanted rating. */
  private static final int CHOICE = 25;

  // A newcomer gets wins in one, and then wins in two, until they have solved this many in all.
  private static final int WINS_IN_ONE = 2;
  private static final int WINS_IN_TWO = 5;

  private static final int SET_SIZE = 60;

  private final Catalogue catalogue;
  private final LearnedRatings learned;
  private final OwnPuzzleStore own;
  private final MissedWins missedWins;
  private final PuzzleRatings ratings;
  private final InstantSource clock;

  Puzzles(
      Catalogue catalogue,
      LearnedRatings learned,
      OwnPuzzleStore own,
      MissedWins missedWins,
      PuzzleRatings ratings,
      InstantSource clock) {
    this.catalogue = catalogue;
    this.learned = learned;
    this.own = own;
    this.missedWins = missedWins;
    this.ratings = ratings;
    this.clock = clock;
  }

  Puzzle find(String id) {
    return catalogue
        .find(id)
        .map(learned::current)
        .or(() -> own.find(id).join())
        .orElseThrow(() -> Refused.notFound("There is no puzzle with this id."));
  }

  Puzzle daily() {
    return learned.recent().apply(catalogue.daily(clock.instant()));
  }

  Puzzle nextForVisitor(PuzzleQuery query) {
    return choose(query, PuzzleRatings.NEWCOMER, query.skipped()::equals);
  }

  /** One of the player's own that is due, unless a kind is asked for, or else a new one. */
  Puzzle next(String player, PuzzleQuery query, String address) {
    String skipped = query.skipped();
    if (!skipped.isEmpty() && catalogue.find(skipped).isEmpty()) {
      own.postpone(player, skipped).join();
    }
    Optional<Puzzle> due = Optional.empty();
    if (query.theme() == null && query.difficulty() == Difficulty.NORMAL) {
      missedWins.lookFor(player, address).join();
      due = own.due(player, Optional.ofNullable(query.rule())).join();
    }
    return due.orElseGet(
        () -> {
          Set<String> tried = ratings.tried(player).join();
          return choose(
              query, ratings.of(player).join(), id -> id.equals(skipped) || tried.contains(id));
        });
  }

  /** One puzzle by chance from each sixtieth of a rule's, in the order of their ratings. */
  List<Puzzle> risingSet(@Nullable Rule rule) {
    List<Puzzle> rising =
        matching(puzzle -> rule == null || puzzle.rule() == rule).stream()
            .sorted(Comparator.comparingInt(Puzzle::rating))
            .toList();
    int size = rising.size();
    return IntStream.range(0, SET_SIZE)
        .mapToObj(i -> anyOf(rising.subList(i * size / SET_SIZE, (i + 1) * size / SET_SIZE)))
        .toList();
  }

  /** A player's own puzzles are not rated, since nobody else meets them. */
  Optional<PuzzleRatings.RatedTry> record(
      Optional<String> player, Puzzle puzzle, TryResult result, PuzzleRatings.Occasion occasion) {
    if (puzzle.origin().isEmpty()) {
      return player.map(id -> ratings.record(id, puzzle, result, occasion).join());
    }
    player.ifPresent(
        id ->
            (result == TryResult.SOLVED
                    ? own.solved(id, puzzle.id())
                    : own.postpone(id, puzzle.id()))
                .join());
    return Optional.empty();
  }

  /** A puzzle near a rating, and an unseen one as long as there is one. */
  static Puzzle near(List<Puzzle> puzzles, int rating, Predicate<String> seen) {
    List<Puzzle> fresh = puzzles.stream().filter(each -> !seen.test(each.id())).toList();
    return anyOf(
        (fresh.isEmpty() ? puzzles : fresh)
            .stream()
                .sorted(Comparator.comparingInt(each -> Math.abs(each.rating() - rating)))
                .limit(CHOICE)
                .toList());
  }

  private Puzzle choose(PuzzleQuery query, PuzzleRating score, Predicate<String> seen) {
    Predicate<Puzzle> wanted = query::admits;
    if (query.theme() == null
        && query.difficulty() != Difficulty.HARD
        && score.solved() < WINS_IN_TWO) {
      int moves = score.solved() < WINS_IN_ONE ? 1 : 2;
      wanted = wanted.and(puzzle -> puzzle.isWinIn(moves));
    }
    List<Puzzle> puzzles = matching(wanted);
    if (puzzles.isEmpty()) {
      throw Refused.invalid("no-such-puzzle", "No puzzle has this theme under this rule.");
    }
    return near(puzzles, score.rating() + query.difficulty().offset, seen);
  }

  private List<Puzzle> matching(Predicate<Puzzle> wanted) {
    return catalogue.all().stream().filter(wanted).map(learned.recent()).toList();
  }

  private static Puzzle anyOf(List<Puzzle> puzzles) {
    return puzzles.get(ThreadLocalRandom.current().nextInt(puzzles.size()));
  }
}
