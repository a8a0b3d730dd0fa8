package dev.omok.web;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser;
import dev.omok.core.engine.Analysis;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.GameReviewer;
import dev.omok.core.engine.Players;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.ReviewSettings;
import dev.omok.core.engine.Rung;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Tactic;
import dev.omok.core.engine.Win;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answers that take a search. The last analysis and review go on when asked for again. */
final class Searches {

  private record Kept<T>(String subject, T search) {}

  private final Engine engine = new Engine();
  private final Solver solver = new Solver();
  private @Nullable Kept<Analyser> analysis;
  private @Nullable Kept<GameReviewer> review;

  Json move(Question question) {
    Position position = question.position();
    int seed = question.number("seed");
    Optional<Point> move =
        question.has("rung")
            ? engine.move(position, question.one("rung", Rung.values()), seed, question.budget())
            : engine.move(position, question.number("level"), seed, question.budget());
    return Json.OBJECT
        .with("point", Json.of(move, Answers::point))
        .with("nodes", Json.of(engine.nodes()));
  }

  Json solve(Question question) {
    Position position = question.position();
    Optional<Win> found =
        question.text("by").equals("fours")
            ? solver.solveByFours(position, question.budget())
            : solver.solve(position, question.budget());
    return Json.of(
        found,
        win -> {
          Tactic tactic = Tactic.of(solver, position, win);
          return Answers.win(new Win(win.color(), win.kind(), tactic.line()))
              .with("motif", Json.of(tactic.motif()));
        });
  }

  Json analyse(Question question) {
    if (analysis == null || !analysis.subject().equals(question.subject())) {
      analysis =
          new Kept<>(
              question.subject(), new Analyser(question.position(), question.number("lines")));
    }
    Analyser analyser = analysis.search();
    boolean done = analyser.analysis().complete();
    Analysis found = analyser.deepen(engine, question.budget());
    return Answers.analysis(found).with("nodes", Json.of(done ? 0 : engine.nodes()));
  }

  Json missedWins(Question question) {
    return Answers.missedWins(solver.review(question.game(), question.budget()));
  }

  /** A step that is cut short is lost, so the last one may run past the time. */
  Json review(Question question) {
    GameReviewer reviewer = reviewer(question);
    long until = System.currentTimeMillis() + question.number("timeMs");
    do {
      reviewer.step(engine, solver, Budget.UNLIMITED);
    } while (!reviewer.review().complete() && System.currentTimeMillis() < until);
    return Answers.review(reviewer.review());
  }

  Json tryMove(Question question) {
    return Answers.reviewedMove(
        reviewer(question)
            .judge(question.number("ply"), question.point(), engine, solver, Budget.UNLIMITED));
  }

  private GameReviewer reviewer(Question question) {
    if (review == null || !review.subject().equals(question.subject())) {
      ReviewSettings settings =
          new ReviewSettings(
              question.number("openingStones"), question.one("players", Players.values()));
      review = new Kept<>(question.subject(), new GameReviewer(question.game(), settings));
    }
    return review.search();
  }
}
