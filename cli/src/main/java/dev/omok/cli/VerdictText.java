package dev.omok.cli;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.format.Names;
import dev.omok.core.format.Plain;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Verdicts and replays in words. */
final class VerdictText {
  private VerdictText() {}

  /** The winner, and then an indented line for each other thing that the verdict found. */
  static String of(Verdict verdict, Board board) {
    List<Line> fives = verdict.lines();
    StringBuilder text = new StringBuilder();
    text.append(
        fives.isEmpty()
            ? "no winner"
            : fives.get(0).color().id() + " wins with " + run(fives.get(0)));
    fives.stream().skip(1).forEach(line -> note(text, "also wins", line));
    verdict.overlines().forEach(line -> note(text, "overline", line));
    verdict.blocked().forEach(line -> note(text, "blocked at both ends", line));
    for (Forbidden foul : verdict.forbidden()) {
      text.append("\n  forbidden to " + foul.color().id() + ": " + place(foul.point()))
          .append(" (" + foul.point().text(board.rows()) + "), " + foul.kind().id());
    }
    return text.toString();
  }

  static String of(Replay replay) {
    GameRecord game = replay.game();
    String setting = game.rule().id() + ", " + game.size() + "x" + game.size();
    if (!game.names().equals(Names.UNKNOWN)) {
      setting += "; black " + name(game.names().black()) + ", white " + name(game.names().white());
    }
    String recorded = game.result() == null ? "" : "; recorded: " + game.result().inWords();
    return outcome(replay) + recorded + " (" + setting + ")";
  }

  private static String outcome(Replay replay) {
    int moves = replay.game().moves().size();
    String when =
        replay.ply().isPresent() ? " at move " + replay.ply().getAsInt() : " in the set-up";
    String wins = replay.winner().map(Color::id).orElse("") + " wins" + when;
    return switch (replay.reason()) {
      case FIVE -> wins + " with " + replay.line().size() + " in a row";
      case FORBIDDEN -> wins + ": " + losingMove(replay) + " is forbidden";
      case ILLEGAL -> wins + ": " + losingMove(replay) + " is illegal";
      case FULL -> "draw" + when + ": no legal point is left";
      case UNFINISHED -> "unfinished after " + moves + (moves == 1 ? " move" : " moves");
    };
  }

  private static String losingMove(Replay replay) {
    Move move = replay.game().moves().get(replay.ply().orElseThrow() - 1);
    Point point = Objects.requireNonNull(move.point());
    if (!replay.board().contains(point)) {
      return move.color().id() + "'s move off the board";
    }
    String taken = replay.reason() == Replay.Reason.ILLEGAL ? " on a stone" : "";
    return move.color().id() + "'s " + point.text(replay.game().size()) + taken;
  }

  private static void note(StringBuilder text, String label, Line line) {
    text.append("\n  " + label + ": " + line.color().id() + ", " + run(line));
  }

  private static String run(Line line) {
    return line.length() + " " + line.direction().id() + " from " + place(line.start());
  }

  private static String place(Point point) {
    return "row " + point.row() + ", column " + point.col();
  }

  private static String name(@Nullable String name) {
    return name == null ? "unknown" : Plain.visible(name);
  }
}
