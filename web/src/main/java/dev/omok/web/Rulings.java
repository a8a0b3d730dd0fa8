package dev.omok.web;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.PlayedStones;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answers that take no search. */
final class Rulings {
  private Rulings() {}

  /** The board's verdict, and whether the colour to move has no legal point. */
  static Json judge(Position position) {
    Rule rule = position.rule();
    return Answers.verdict(rule.judge(position.board()))
        .with("full", Json.of(!rule.hasLegalMove(position.board(), position.turn())));
  }

  static Json judgeMove(Position position, Point point) {
    Board board = position.board();
    Rule rule = position.rule();
    if (!board.isFree(point)) {
      return outcome(board.contains(point) ? "occupied" : "off-board");
    }
    Optional<Forbidden> foul = rule.forbids(board, point, position.turn());
    if (foul.isPresent()) {
      return outcome("foul").with("foul", Answers.forbidden(foul.get()));
    }
    Position after = position.after(point);
    Optional<Line> five = rule.winThrough(after.board(), point);
    if (five.isPresent()) {
      return outcome("five").with("line", Answers.points(five.get().stones()));
    }
    return outcome(rule.hasLegalMove(after.board(), after.turn()) ? "legal" : "full");
  }

  /** Both colours' points that make a five or a winning shape. A won board has none. */
  static Json threats(Position position) {
    List<Json> threats = new ArrayList<>();
    boolean won = position.rule().judge(position.board()).winner().isPresent();
    for (Color color : won ? List.<Color>of() : List.of(Color.values())) {
      Motif.pointsOf(position, color)
          .forEach(
              (point, motif) ->
                  threats.add(
                      Answers.point(point)
                          .with("color", Json.of(color))
                          .with("motif", Json.of(motif))));
    }
    return Json.of(threats, threat -> threat);
  }

  /** Whether a search of the question's position or game would help in the one that is running. */
  static Json helpsIn(Question question) {
    List<@Nullable Point> moves = new ArrayList<>();
    question.moves("running").forEach(move -> moves.add(move.point()));
    List<Board> boards = question.game().stream().map(Position::board).toList();
    return Json.of(new PlayedStones(question.number("runningSize"), moves).showIn(boards));
  }

  private static Json outcome(String outcome) {
    return Json.OBJECT.with("outcome", Json.word(outcome));
  }
}
