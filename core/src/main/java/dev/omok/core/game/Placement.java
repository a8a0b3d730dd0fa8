package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Result.Reason;
import dev.omok.core.rules.Forbidden;
import java.util.List;
import java.util.Optional;

/**
 * Decides a move in a game under way: whether the stone may go there, and whether it ends the game.
 */
final class Placement {
  private final Referee referee;
  private final Position position;
  private final Settings settings;

  Placement(Referee referee) {
    this.referee = referee;
    this.position = referee.game().position;
    this.settings = referee.game().settings();
  }

  Decision decide(Action.Move move) {
    return wrongMoment(move).or(() -> wrongPoint(move.point())).orElseGet(() -> place(move));
  }

  private Optional<Decision> wrongMoment(Action.Move move) {
    if (!referee.isOnMove()) {
      return Optional.of(Refusal.NOT_YOUR_TURN.refused());
    }
    if (position.phase().awaitsChoice()) {
      return Optional.of(Refusal.CHOICE_NEEDED.refused());
    }
    if (move.ply() != position.nextPly()) {
      return Optional.of(
          Refusal.STALE_PLY.refused(
              "The next move is ply " + position.nextPly() + ", not " + move.ply() + "."));
    }
    if (move.seenVersion() < referee.game().lastTakebackVersion) {
      return Optional.of(Refusal.STALE_PLY.refused("The move was made before a takeback."));
    }
    return Optional.empty();
  }

  private Optional<Decision> wrongPoint(Point point) {
    int size = settings.size();
    if (!position.board().contains(point)) {
      return Optional.of(Refusal.OFF_BOARD.refused("Rows and columns run from 1 to " + size + "."));
    }
    if (!position.board().isFree(point)) {
      return Optional.of(Refusal.OCCUPIED.refused(point.text(size) + " already has a stone."));
    }
    Optional<Zone> zone = settings.opening().zone(position.nextPly(), size);
    if (zone.isPresent() && !zone.get().allows(point)) {
      return Optional.of(outside(zone.get()));
    }
    return settings
        .rule()
        .forbids(position.board(), point, position.nextStone())
        .map(this::forbidden);
  }

  private Decision outside(Zone zone) {
    String from = zone.from().text(settings.size());
    return Refusal.OUTSIDE_ZONE.refused(
        zone.inside()
            ? "The first stone goes in the centre, at " + from + "."
            : "The third stone goes outside the square from "
                + from
                + " to "
                + zone.to().text(settings.size())
                + ".");
  }

  private Decision forbidden(Forbidden foul) {
    String detail =
        "%s is forbidden to %s: %s."
            .formatted(foul.point().text(settings.size()), foul.color().id(), foul.kind().id());
    return new Decision.Refused(Refusal.FORBIDDEN, detail, foul.kind());
  }

  private Decision place(Action.Move move) {
    long now = referee.now();
    Event moved = new Event.Moved(now, move.point(), Deadlines.credit(move.lagMs()));
    return result(move.point())
        .map(result -> new Decision.Accepted(List.of(moved, new Event.Ended(now, result))))
        .orElseGet(() -> new Decision.Accepted(moved));
  }

  private Optional<Result> result(Point point) {
    Color color = position.nextStone();
    Board board = position.board().with(point, color);
    if (settings.rule().winThrough(board, point).isPresent()) {
      return Optional.of(new Result(color, Reason.FIVE));
    }
    return settings.rule().hasLegalMove(board, color.opponent())
        ? Optional.empty()
        : Optional.of(new Result(null, Reason.FULL));
  }
}
