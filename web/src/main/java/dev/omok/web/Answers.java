package dev.omok.web;

import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Analysis;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Tactic;
import dev.omok.core.engine.Win;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Verdict;
import java.util.List;
import java.util.OptionalInt;

/** Core's values in the shapes that the server's routes give them. */
final class Answers {
  private Answers() {}

  static Json point(Point point) {
    return Json.OBJECT.with("row", Json.of(point.row())).with("col", Json.of(point.col()));
  }

  static Json points(List<Point> points) {
    return Json.of(points, Answers::point);
  }

  static Json line(Line line) {
    return Json.OBJECT
        .with("color", Json.of(line.color()))
        .with("direction", Json.of(line.direction()))
        .with("stones", points(line.stones()));
  }

  static Json forbidden(Forbidden foul) {
    return point(foul.point())
        .with("color", Json.of(foul.color()))
        .with("kind", Json.of(foul.kind()))
        .with("stones", points(foul.stones()));
  }

  static Json verdict(Verdict verdict) {
    return Json.OBJECT
        .with("winner", Json.of(verdict.winner(), Json::of))
        .with("start", Json.of(verdict.start(), Answers::point))
        .with("lines", Json.of(verdict.lines(), Answers::line))
        .with("overlines", Json.of(verdict.overlines(), Answers::line))
        .with("blocked", Json.of(verdict.blocked(), Answers::line))
        .with("forbidden", Json.of(verdict.forbidden(), Answers::forbidden));
  }

  static Json win(Win win) {
    return Json.OBJECT
        .with("color", Json.of(win.color()))
        .with("kind", Json.of(win.kind()))
        .with("line", points(win.line()));
  }

  static Json tactic(Tactic tactic) {
    return Json.OBJECT.with("motif", Json.of(tactic.motif())).with("line", points(tactic.line()));
  }

  static Json defence(Defence defence) {
    return Json.OBJECT
        .with("outcome", Json.of(defence.outcome()))
        .with("reply", Json.of(defence.reply(), Answers::point))
        .with("tactic", Json.of(defence.tactic(), Answers::tactic));
  }

  static Json analysis(Analysis analysis) {
    return Json.OBJECT
        .with("turn", Json.of(analysis.turn()))
        .with("depth", Json.of(analysis.depth()))
        .with("lines", Json.of(analysis.lines(), Answers::variation))
        .with("complete", Json.of(analysis.complete()));
  }

  static Json missedWins(Review review) {
    return Json.OBJECT
        .with(
            "missed",
            Json.of(review.missed(), miss -> win(miss.win()).with("ply", Json.of(miss.ply()))))
        .with("complete", Json.of(review.complete()));
  }

  static Json review(GameReview review) {
    return Json.OBJECT
        .with("moves", Json.of(review.moves(), Answers::reviewedMove))
        .with("lostAt", ply(review.lostAt()))
        .with("lostFrom", ply(review.lostFrom()))
        .with("progress", Json.share(review.progress()))
        .with("complete", Json.of(review.complete()));
  }

  static Json reviewedMove(ReviewedMove move) {
    return Json.OBJECT
        .with("ply", Json.of(move.ply()))
        .with("color", Json.of(move.color()))
        .with("winRate", Json.share(move.winRate()))
        .with("mark", Json.of(move.mark(), Json::of))
        .with("best", Json.of(move.best().stream().findFirst(), Answers::point))
        .with("line", points(move.best()))
        .with("toughest", points(move.toughest()))
        .with("foul", Json.of(move.foul(), Json::of))
        .with("missed", Json.of(move.missed(), Json::of))
        .with("allowed", Json.of(move.allowed(), Answers::tactic));
  }

  private static Json variation(Analysis.Variation line) {
    return Json.OBJECT
        .with("winRate", Json.share(line.winRate()))
        .with("moves", points(line.moves()));
  }

  private static Json ply(OptionalInt ply) {
    return ply.isPresent() ? Json.of(ply.getAsInt()) : Json.NULL;
  }
}
