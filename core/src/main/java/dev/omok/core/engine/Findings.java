package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Finding.Refuge;
import dev.omok.core.engine.GameReview.Mark;
import dev.omok.core.engine.GameReview.ReviewedMove;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A game's {@link Finding}s, and the verdicts that follow from them with no search. Position {@code
 * ply} is the one after that move, so the move was chosen in position {@code ply - 1}.
 */
final class Findings {
  // The winning chance that a move must cost to get each mark.
  private static final double INACCURACY = 0.1;
  private static final double MISTAKE = 0.2;
  private static final double BLUNDER = 0.3;

  /** A defence that leaves less than this only puts the loss beyond the solver's sight. */
  private static final double REAL_CHANCE = 0.1;

  /** Below this, the game was all but lost before the move that lost it. */
  private static final double SLIM_CHANCE = 0.05;

  /** Under most openings, these are placed to keep the game even and not to win it. */
  private static final int OPENING_STONES = 5;

  private final List<Position> game;
  private final Finding[] found;
  private final Optional<Color> five;

  Findings(List<Position> game) {
    this.game = List.copyOf(game);
    found = new Finding[game.size()];
    Arrays.fill(found, Finding.NOTHING);
    five = position(plies()).rule().judge(position(plies()).board()).winner();
  }

  int plies() {
    return game.size() - 1;
  }

  Position position(int ply) {
    return game.get(ply);
  }

  Finding at(int ply) {
    return found[ply];
  }

  void set(int ply, Finding finding) {
    found[ply] = finding;
  }

  /** Whether the game has this position, and no five has ended it there. */
  boolean isOpen(int ply) {
    return ply >= 0 && ply <= plies() - (five.isPresent() ? 1 : 0);
  }

  /** The point of a move; empty for a pass. */
  Optional<Point> played(int ply) {
    return position(ply).board().stones(turn(ply - 1)).stream()
        .filter(position(ply - 1).board()::isFree)
        .findFirst();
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

  OptionalInt lostAt() {
    return wonFrom().stream().filter(this::alternates).findFirst();
  }

  /** The mark that a move earns by itself. */
  Optional<Mark> mark(int ply) {
    Finding before = at(ply - 1);
    if (before.wins()) {
      return alternates(ply) && escapes(ply) ? Optional.of(Mark.MISSED_WIN) : Optional.empty();
    }
    if (before.best().isEmpty() || played(ply).equals(Optional.of(before.best().get(0)))) {
      return Optional.empty();
    }
    Board board = position(ply).board();
    if (board.rows() * board.cols() - board.freePoints() <= OPENING_STONES) {
      return Optional.empty();
    }
    double cost = before.chance() - WinningChance.seenBy(turn(ply - 1), winRate(ply));
    return cost < INACCURACY
        ? Optional.empty()
        : Optional.of(
            cost < MISTAKE ? Mark.INACCURACY : cost < BLUNDER ? Mark.MISTAKE : Mark.BLUNDER);
  }

  List<ReviewedMove> moves() {
    int lostAt = lostAt().orElse(0);
    return IntStream.rangeClosed(1, plies()).mapToObj(ply -> move(ply, ply == lostAt)).toList();
  }

  private ReviewedMove move(int ply, boolean lostTheGame) {
    Finding before = at(ply - 1);
    Optional<Mark> mark = mark(ply);
    boolean missed = mark.equals(Optional.of(Mark.MISSED_WIN));
    // Until a refuge has been sought, the search may favour the very move that is proven to lose.
    boolean refuted =
        allowed(ply).isPresent() && before.best().stream().findFirst().equals(played(ply));
    List<Point> best = refuted ? List.of() : before.best();
    if (lostTheGame && !missed) {
      mark = Optional.of(before.chance() < SLIM_CHANCE ? Mark.MISTAKE : Mark.BLUNDER);
    }
    Optional<Motif> motif = before.win().filter(win -> missed).map(Tactic::motif);
    return new ReviewedMove(ply, turn(ply - 1), winRate(ply), mark, best, motif, allowed(ply));
  }

  private double winRate(int ply) {
    return isOpen(ply)
        ? WinningChance.seenBy(turn(ply), at(ply).chance())
        : WinningChance.seenBy(five.orElseThrow(), 1);
  }

  /** Who made five, or else who has a proven win where the record stops. */
  private Optional<Color> winner() {
    if (five.isPresent() || at(plies()).wins()) {
      return five.or(() -> Optional.of(turn(plies())));
    }
    return Optional.of(turn(plies()).opponent())
        .filter(color -> at(plies()).refuge() == Refuge.NONE);
  }

  /** Whether the mover has a way out here: one with real chances, or the one that they took. */
  private boolean escapes(int ply) {
    Finding here = at(ply);
    boolean caught = ply < plies() && allowed(ply + 1).isPresent();
    return here.wins()
        || (here.refuge() == Refuge.FOUND && (!caught || here.chance() >= REAL_CHANCE));
  }

  private Color turn(int ply) {
    return position(ply).turn();
  }
}
