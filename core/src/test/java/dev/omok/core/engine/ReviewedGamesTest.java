package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every review. A small effort is quick, and makes its short searches err often. */
class ReviewedGamesTest {
  private static final Budget AMPLE = Budget.ofNodes(Long.MAX_VALUE);
  private static final ReviewEffort SMALL = new ReviewEffort(50, 300, 400, 600, 2_000, 10_000);
  private static final List<Rule> RULES =
      List.of(Rule.STANDARD, Rule.RENJU, Rule.FREESTYLE, Rule.OMOK);

  private final Engine engine = new Engine(1 << 18);
  private final Solver solver = new Solver();

  static IntStream seeds() {
    return IntStream.range(0, 100);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyRecommendedMovePassesAsATryAndALostGameLeadsToOne(int seed) {
    List<Position> game = play(new Random(seed));
    GameReviewer reviewer = new GameReviewer(Findings.of(game, ReviewSettings.USUAL), SMALL);
    GameReview review = reviewer.run(engine, solver, AMPLE);
    List<ReviewedMove> advised =
        review.moves().stream()
            .filter(move -> move.mark().isPresent())
            .filter(move -> !move.best().isEmpty() || !move.toughest().isEmpty())
            .toList();

    for (ReviewedMove move : advised) {
      Point point = (move.best().isEmpty() ? move.toughest() : move.best()).get(0);
      Position after = game.get(move.ply() - 1).after(point);
      assertThat(after).isNotEqualTo(game.get(move.ply()));
      assertThat(reviewer.judge(move.ply(), point, engine, solver, AMPLE).mark())
          .as("%s", move)
          .isEmpty();
      if (!move.best().isEmpty()) {
        assertThat(new Solver().solve(after, Budget.ofNodes(SMALL.judgement())))
            .as("%s", move)
            .isEmpty();
      }
    }
    if (game.get(game.size() - 1).isWon()) {
      int lostAt = review.lostAt().orElseThrow();
      Color loser = game.get(game.size() - 1).turn();
      assertThat(review.moves().get(lostAt - 1).color()).isEqualTo(loser);
      assertThat(advised).anyMatch(move -> move.color() == loser && move.ply() <= lostAt);
    }
  }

  /** A game between two of the computer's weak levels, which err as beginners do. */
  private List<Position> play(Random random) {
    Rule rule = RULES.get(random.nextInt(RULES.size()));
    int[] levels = {random.nextInt(1, 4), random.nextInt(1, 4)};
    List<Position> game = new ArrayList<>();
    Optional<Position> next = Optional.of(new Position(Board.empty(15), rule, Color.BLACK));
    while (next.isPresent()) {
      Position now = next.get();
      game.add(now);
      next =
          now.isWon()
              ? Optional.empty()
              : engine
                  .move(now, levels[now.turn().ordinal()], random.nextLong(), AMPLE)
                  .map(now::after);
    }
    return game;
  }
}
