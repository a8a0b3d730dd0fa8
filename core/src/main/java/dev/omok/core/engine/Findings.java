package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Finding.Refuge;
import dev.omok.core.rules.Forbidden;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A game's {@link Finding}s, and the facts that follow from them with no search. Position {@code
 * ply} is the one after that move, so the move was chosen in position {@code ply - 1}.
 *
 * @param moves the point of each move; empty for a pass
 * @param foul what the last move was, if the rule forbids it
 * @param decidedFor who has won in the last position, by a five or by that foul
 */
record Findings(
    List<Position> game,
    ReviewSettings settings,
    List<Optional<Point>> moves,
    Optional<Forbidden.Kind> foul,
    Optional<Color> decidedFor,
    List<Finding> found) {

  /** A defence that scores less than this only puts the loss beyond the solver's sight. */
  private static final int PLAYABLE_SCORE = -600;

  /** A game of which nothing is known yet. */
  static Findings of(List<Position> game, ReviewSettings settings) {
    int plies = game.size() - 1;
    List<Optional<Point>> moves =
        IntStream.range(0, plies).mapToObj(i -> between(game.get(i), game.get(i + 1))).toList();
    Optional<Forbidden> foul =
        plies == 0 ? Optional.empty() : foul(game.get(plies - 1), moves.get(plies - 1));
    Position last = game.get(plies);
    return new Findings(
        List.copyOf(game),
        settings,
        moves,
        foul.map(Forbidden::kind),
        foul.map(made -> made.color().opponent())
            .or(() -> last.rule().judge(last.board()).winner()),
        Collections.nCopies(game.size(), Finding.NOTHING));
  }

  Findings with(int ply, Finding finding) {
    List<Finding> changed = new ArrayList<>(found);
    changed.set(ply, finding);
    return new Findings(game, settings, moves, foul, decidedFor, changed);
  }

  int plies() {
    return game.size() - 1;
  }

  Position position(int ply) {
    return game.get(ply);
  }

  Finding at(int ply) {
    return found.get(ply);
  }

  /** The colour that made a move. */
  Color mover(int ply) {
    return turn(ply - 1);
  }

  /** Whether the game has this position, and has not ended there. */
  boolean isOpen(int ply) {
    return ply >= 0 && ply <= plies() - (decidedFor.isPresent() ? 1 : 0);
  }

  boolean isFoul(int ply) {
    return ply == plies() && foul.isPresent();
  }

  /** The point of a move; empty for a pass. */
  Optional<Point> played(int ply) {
    return moves.get(ply - 1);
  }

  /** Whether a move is the first of a line. */
  boolean starts(int ply, List<Point> line) {
    return !line.isEmpty() && played(ply).equals(Optional.of(line.get(0)));
  }

  /**
   * Whether the turn passed to the other colour with this move, as it does in nearly any record.
   */
  boolean alternates(int ply) {
    return ply >= 1 && isOpen(ply) && turn(ply) != turn(ply - 1);
  }

  /** The opponent's proven win after a move. */
  Optional<Tactic> allowed(int ply) {
    return alternates(ply) ? at(ply).win() : Optional.empty();
  }

  /**
   * The best line in place of a move. The search may favour the very move that is proven to lose.
   */
  List<Point> best(int ply) {
    List<Point> best = at(ply - 1).best();
    return allowed(ply).isPresent() && starts(ply, best) ? List.of() : best;
  }

  /** Whether the refuge in a position has yet to be checked, or has been refuted by the game. */
  boolean hasDoubtfulRefuge(int ply) {
    Finding here = at(ply);
    if (here.wins() || !here.refuge().isFound() || here.line().isEmpty()) {
      return false;
    }
    return here.refuge() == Refuge.LIKELY
        || (allowed(ply + 1).isPresent() && starts(ply + 1, here.line()));
  }

  /**
   * Whether the player had a proven win, and this move gave the opponent a way out. A plain win is
   * also missed by a move that leaves only one which the solver cannot prove.
   */
  boolean missesWin(int ply) {
    return alternates(ply)
        && at(ply - 1)
            .win()
            .filter(win -> escapes(ply) || (win.isPlain() && at(ply).refuge().isFound()))
            .isPresent();
  }

  /** The first position of the winner's unbroken run of proven wins. */
  OptionalInt wonFrom() {
    Color winner = winner().orElse(null);
    OptionalInt first = OptionalInt.empty();
    for (int ply = plies(); ply >= 0 && winner != null; ply--) {
      if (!isOpen(ply)) {
        continue;
      }
      if (turn(ply) == winner ? !at(ply).wins() : escapes(ply)) {
        break;
      }
      first = turn(ply) == winner ? OptionalInt.of(ply) : first;
    }
    return first;
  }

  /** The loser's move that began that run, or else their foul. */
  OptionalInt lostFrom() {
    return IntStream.concat(
            wonFrom().stream().filter(this::alternates), IntStream.of(plies()).filter(this::isFoul))
        .findFirst();
  }

  /** The mover's expected score in a position. */
  double chance(int ply) {
    return isProvenLost(ply) ? 0 : at(ply).chance(position(ply), settings.players());
  }

  /** Black's expected score after a move. */
  double winRate(int ply) {
    return isOpen(ply)
        ? WinningChance.seenBy(turn(ply), chance(ply))
        : WinningChance.seenBy(decidedFor.orElseThrow(), 1);
  }

  /** The winning chance that a move cost its player; nothing if it is the engine's own. */
  double cost(int ply) {
    Finding before = at(ply - 1);
    return before.best().isEmpty() || starts(ply, before.best())
        ? 0
        : chance(ply - 1) - WinningChance.seenBy(mover(ply), winRate(ply));
  }

  /** Whether the opponent has just played the first move of their proven win. */
  private boolean isProvenLost(int ply) {
    return alternates(ply) && at(ply - 1).win().filter(win -> starts(ply, win.line())).isPresent();
  }

  /** Who has won, or else who has a proven win where the record stops. */
  private Optional<Color> winner() {
    if (decidedFor.isPresent() || at(plies()).wins()) {
      return decidedFor.or(() -> Optional.of(turn(plies())));
    }
    return Optional.of(turn(plies()).opponent())
        .filter(color -> at(plies()).refuge() == Refuge.NONE);
  }

  /** Whether the mover has a way out here: one with real chances, or the one that they took. */
  private boolean escapes(int ply) {
    Finding here = at(ply);
    boolean caught = allowed(ply + 1).isPresent();
    return here.wins() || (here.holds() && (!caught || here.score() >= PLAYABLE_SCORE));
  }

  private Color turn(int ply) {
    return position(ply).turn();
  }

  private static Optional<Point> between(Position before, Position after) {
    return after.board().stones(before.turn()).stream().filter(before.board()::isFree).findFirst();
  }

  private static Optional<Forbidden> foul(Position before, Optional<Point> move) {
    return move.flatMap(point -> before.rule().forbids(before.board(), point, before.turn()));
  }
}
