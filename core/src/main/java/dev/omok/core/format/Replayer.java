package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.format.Replay.Reason;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Plays a record's moves until one of them decides the game. */
final class Replayer {
  private final GameRecord game;
  private final Rule rule;
  private Board board;
  private int played;

  Replayer(GameRecord game) {
    this.game = game;
    this.rule = game.rule();
    this.board = game.setup();
  }

  Replay run() {
    List<Line> fives = game.hasSetup() ? rule.judge(board).lines() : List.of();
    if (!fives.isEmpty()) {
      return won(fives.get(0));
    }
    Color next = Objects.requireNonNullElse(game.turn(), Color.BLACK);
    while (played < game.moves().size() && board.freePoints() > 0) {
      Move move = game.moves().get(played++);
      Replay decided = move.point() == null ? null : place(move.point(), move.color());
      if (decided != null) {
        return decided;
      }
      next = move.color().opponent();
    }
    return end(null, rule.hasLegalMove(board, next) ? Reason.UNFINISHED : Reason.FULL, List.of());
  }

  private @Nullable Replay place(Point point, Color color) {
    if (!board.isFree(point)) {
      return end(color.opponent(), Reason.ILLEGAL, List.of());
    }
    boolean forbidden = rule.forbids(board, point, color).isPresent();
    board = board.with(point, color);
    if (forbidden) {
      return end(color.opponent(), Reason.FORBIDDEN, List.of());
    }
    return rule.winThrough(board, point).map(this::won).orElse(null);
  }

  private Replay won(Line five) {
    return end(five.color(), Reason.FIVE, five.stones());
  }

  private Replay end(@Nullable Color winner, Reason reason, List<Point> line) {
    boolean decided = reason != Reason.UNFINISHED;
    List<Warning> warnings = new ArrayList<>();
    outOfTurn().ifPresent(warnings::add);
    stonesAfterEnd().ifPresent(warnings::add);
    Result stated = game.result();
    if (decided && stated != null && stated.winner() != winner) {
      warnings.add(
          new Warning(
              "result-mismatch",
              "The record states "
                  + outcome(stated.winner())
                  + ", but the moves show "
                  + outcome(winner)
                  + "."));
    }
    OptionalInt ply = decided && played > 0 ? OptionalInt.of(played) : OptionalInt.empty();
    return new Replay(game, board, Optional.ofNullable(winner), reason, ply, line, warnings);
  }

  private Optional<Warning> outOfTurn() {
    for (int ply = 2; ply <= played; ply++) {
      Color color = game.moves().get(ply - 1).color();
      if (color == game.moves().get(ply - 2).color()) {
        String detail = "Moves " + (ply - 1) + " and " + ply + " are both " + color.id() + "'s.";
        return Optional.of(new Warning("out-of-turn", detail));
      }
    }
    return Optional.empty();
  }

  private Optional<Warning> stonesAfterEnd() {
    long stones = game.moves().stream().skip(played).filter(move -> move.point() != null).count();
    if (stones == 0) {
      return Optional.empty();
    }
    String follow = stones == 1 ? "1 more stone follows." : stones + " more stones follow.";
    String end = played == 0 ? "before its first move" : "at move " + played;
    return Optional.of(new Warning("moves-after-end", "The game ended " + end + ", but " + follow));
  }

  private static String outcome(@Nullable Color winner) {
    return winner == null ? "a draw" : "a win for " + winner.id();
  }
}
