package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview.Mark;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures reviews by the thread's processor time, so that other work does not count. */
@Command(
    name = "reviews",
    description = "Reviews games that ended in five, and checks the verdicts.")
final class ReviewsCommand implements Callable<Integer> {
  private static final Budget CONFIRMING = Budget.ofNodes(5_000_000);

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Records, or folders of them.")
  List<Path> files = List.of();

  @Option(names = "--rule", description = "One of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.STANDARD;

  @Option(names = "--millis", description = "Processor time for a game.")
  int millis = 5000;

  @Option(names = "--every", description = "Takes one game in this many.")
  int every = 1;

  private int recommended;
  private int refused;
  private int deadEnds;
  private int reviewedMoves;
  private final Map<Mark, Integer> marks = new EnumMap<>(Mark.class);

  private final Engine engine = new Engine();
  private final Solver solver = new Solver();
  private final LongSupplier clock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

  @Override
  public Integer call() throws IOException {
    List<RecordedGame> games =
        RecordedGame.read(files, rule).stream().filter(RecordedGame::endedInFive).toList();
    int reviewed = 0;
    int named = 0;
    int confirmed = 0;
    for (int i = 0; i < games.size(); i += every) {
      OptionalInt lostAt = review(games.get(i)).lostFrom();
      reviewed++;
      if (lostAt.isPresent()) {
        named++;
        confirmed += isConfirmed(games.get(i), lostAt.getAsInt()) ? 1 : 0;
      }
    }
    System.out.printf(
        "%d games: the losing move is named in %d, and confirmed in %d%n",
        reviewed, named, confirmed);
    System.out.printf(
        "%d moves are recommended, and %d of them refused as a try; %d complete reviews give the loser none%n",
        recommended, refused, deadEnds);
    System.out.printf("%d moves have these marks: %s%n", reviewedMoves, marks);
    return named == confirmed && refused == 0 ? 0 : 1;
  }

  private GameReview review(RecordedGame game) {
    long start = clock.getAsLong();
    GameReviewer reviewer = new GameReviewer(game.positions(), game.settings());
    GameReview review = reviewer.run(engine, solver, Budget.of(Duration.ofMillis(millis), clock));
    int lostAt = review.lostAt().orElse(0);
    System.out.printf(
        "%s: %d moves, %d ms, %s, %d marks, lost at %d%s%n",
        game.name(),
        game.positions().size() - 1,
        (clock.getAsLong() - start) / 1_000_000,
        review.complete() ? "complete" : "incomplete",
        review.moves().stream().filter(move -> move.mark().isPresent()).count(),
        lostAt,
        lostAt > 0 && review.moves().get(lostAt - 1).best().isEmpty()
            ? " with no better move"
            : "");
    reviewedMoves += review.moves().size();
    review
        .moves()
        .forEach(move -> move.mark().ifPresent(mark -> marks.merge(mark, 1, Integer::sum)));
    tryRecommendedMoves(reviewer, lostAt);
    return review;
  }

  private void tryRecommendedMoves(GameReviewer reviewer, int lostAt) {
    List<ReviewedMove> moves = reviewer.review().moves();
    boolean deadEnd = lostAt > 0 && reviewer.review().complete();
    for (ReviewedMove move : moves) {
      List<Point> line = move.best().isEmpty() ? move.toughest() : move.best();
      if (move.mark().isPresent() && !line.isEmpty()) {
        recommended++;
        refused +=
            reviewer.judge(move.ply(), line.get(0), engine, solver, CONFIRMING).mark().isPresent()
                ? 1
                : 0;
        deadEnd &= move.ply() > lostAt || move.color() != moves.get(lostAt - 1).color();
      }
    }
    deadEnds += deadEnd ? 1 : 0;
  }

  /** A fresh solver must prove the winner's win at each of their turns from there on. */
  private static boolean isConfirmed(RecordedGame game, int lostAt) {
    List<Position> rest = game.positions().subList(lostAt, game.positions().size() - 1);
    Color winner = game.blackScore() == 1 ? Color.BLACK : Color.WHITE;
    return rest.get(0).turn() == winner
        && rest.stream()
            .filter(position -> position.turn() == winner)
            .allMatch(position -> new Solver().solve(position, CONFIRMING).isPresent());
  }
}
