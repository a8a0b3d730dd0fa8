package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Result.Reason;
import dev.omok.core.rules.Forbidden;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides a stone or a pass in a game under way: whether it is allowed, and whether it ends the
 * game.
 */
final class Placement {
  /** No opening in use confines a stone after the fifth. */
  private static final List<String> ORDINALS =
      List.of("first", "second", "third", "fourth", "fifth");

  private final Referee referee;
  private final Progress progress;
  private final Settings settings;

  Placement(Referee referee) {
    this.referee = referee;
    this.progress = referee.game().progress;
    this.settings = referee.game().settings();
  }

  Decision decide(Action.Move move) {
    if (!referee.isOnMove()) {
      return Refusal.NOT_YOUR_TURN.refused();
    }
    if (!(progress.step() instanceof Step.Place step)) {
      return progress.step() instanceof Step.Choose
          ? Refusal.CHOICE_NEEDED.refused()
          : Refusal.CHOICE_NEEDED.refused(
              "The opening awaits the action \""
                  + progress.step().phase().id()
                  + "\", not a stone.");
    }
    return stale(move.ply(), move.seenVersion())
        .or(() -> wrongPoint(move.point(), step.zone()))
        .orElseGet(() -> place(move));
  }

  Decision decide(Action.Pass pass) {
    if (!referee.game().created.terms().passes()) {
      return Refusal.NOT_ALLOWED.refused("This game allows no passes.");
    }
    if (!referee.isOnMove()) {
      return Refusal.NOT_YOUR_TURN.refused();
    }
    int first = progress.opening().firstPass();
    if (progress.step().phase() != Phase.PLAY || progress.nextPly() < first) {
      return Refusal.CANNOT_PASS.refused(
          "Nobody passes in the opening, or before move " + first + ".");
    }
    return stale(pass.ply(), pass.seenVersion()).orElseGet(() -> pass(pass.lagMs()));
  }

  private Decision pass(long lagMs) {
    Event passed = new Event.Passed(referee.now(), Deadlines.credit(lagMs));
    return progress.isPass(progress.plies())
        ? new Decision.Accepted(
            List.of(passed, new Event.Ended(referee.now(), new Result(null, Reason.PASSES))))
        : new Decision.Accepted(passed);
  }

  private Optional<Decision> stale(int ply, int seenVersion) {
    if (ply != progress.nextPly()) {
      return Optional.of(
          Refusal.STALE_PLY.refused(
              "The next move is ply " + progress.nextPly() + ", not " + ply + "."));
    }
    if (seenVersion < referee.game().lastTakebackVersion) {
      return Optional.of(Refusal.STALE_PLY.refused("The move was made before a takeback."));
    }
    return Optional.empty();
  }

  Optional<Decision> wrongPoint(Point point, @Nullable Zone zone) {
    int size = settings.size();
    if (!progress.board().contains(point)) {
      return Optional.of(Refusal.OFF_BOARD.refused("Rows and columns run from 1 to " + size + "."));
    }
    if (!progress.board().isFree(point)) {
      return Optional.of(Refusal.OCCUPIED.refused(point.text(size) + " already has a stone."));
    }
    if (zone != null && !zone.allows(point)) {
      return Optional.of(outside(zone));
    }
    return settings
        .rule()
        .forbids(progress.board(), point, progress.nextStone())
        .map(this::forbidden);
  }

  private Decision outside(Zone zone) {
    String from = zone.from().text(settings.size());
    String to = zone.to().text(settings.size());
    String where =
        zone.inside() && from.equals(to)
            ? "in the centre, at " + from
            : "%s the square from %s to %s"
                .formatted(zone.inside() ? "inside" : "outside", from, to);
    return Refusal.OUTSIDE_ZONE.refused(
        "The %s stone goes %s.".formatted(ORDINALS.get(progress.stones().size()), where));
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
    Color color = progress.nextStone();
    Board board = progress.board().with(point, color);
    if (settings.rule().winThrough(board, point).isPresent()) {
      return Optional.of(new Result(color, Reason.FIVE));
    }
    return settings.rule().hasLegalMove(board, color.opponent())
        ? Optional.empty()
        : Optional.of(new Result(null, Reason.FULL));
  }
}
