package dev.omok.core.engine;

import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a review knows of one position. As text it is a line of ten words.
 *
 * @param searched the positions that went into the score and the line
 * @param score the mover's {@link Score}
 * @param line the best play that was found
 * @param solved the positions that went into looking for a win
 * @param win the mover's proven win
 * @param refuted the engine's choices that are proven to lose
 */
record Finding(
    int searched,
    int score,
    List<Point> line,
    int solved,
    Optional<Tactic> win,
    Refuge refuge,
    List<Point> refuted,
    Resistance toughest) {

  private static final int LOST_SCORE = -800;

  static final Finding NOTHING =
      new Finding(
          0, 0, List.of(), 0, Optional.empty(), Refuge.UNSOUGHT, List.of(), Resistance.UNSOUGHT);

  /** Whether the mover has a move after which the opponent has no proven win. */
  enum Refuge {
    UNSOUGHT,
    /** The line starts with one, as far as a short search can tell. */
    LIKELY,
    /** The line starts with one that has passed {@link Examiner#refute}. */
    CHECKED,
    /** Each of the engine's choices was refuted. */
    NOT_FOUND,
    /** Every move is proven to lose. */
    NONE;

    boolean isFound() {
      return this == LIKELY || this == CHECKED;
    }
  }

  /**
   * The move that holds out longest in a lost position.
   *
   * @param line the move, and the play that follows
   * @param plies the length of the opponent's win after it
   */
  record Resistance(List<Point> line, int plies) {
    static final Resistance UNSOUGHT = new Resistance(List.of(), -1);
    static final Resistance NONE = new Resistance(List.of(), 0);
  }

  static Finding parse(String text) {
    String[] words = text.split(" ", -1);
    Optional<Tactic> win =
        words[4].isEmpty()
            ? Optional.empty()
            : Optional.of(new Tactic(Motif.valueOf(words[4]), points(words[5])));
    return new Finding(
        Integer.parseInt(words[0]),
        Integer.parseInt(words[1]),
        points(words[2]),
        Integer.parseInt(words[3]),
        win,
        Refuge.valueOf(words[6]),
        points(words[7]),
        new Resistance(points(words[8]), Integer.parseInt(words[9])));
  }

  String text() {
    String proof = win.map(found -> found.motif() + " " + cells(found.line())).orElse(" ");
    return Stream.of(
            searched,
            score,
            cells(line),
            solved,
            proof,
            refuge,
            cells(refuted),
            cells(toughest.line()),
            toughest.plies())
        .map(String::valueOf)
        .collect(joining(" "));
  }

  Finding searched(int nodes, Analyser.ScoredLine best) {
    return new Finding(nodes, best.score(), best.moves(), solved, win, refuge, refuted, toughest);
  }

  Finding solved(int nodes, Optional<Tactic> found) {
    return new Finding(searched, score, line, nodes, found, refuge, refuted, toughest);
  }

  Finding with(Refuge found) {
    return new Finding(searched, score, line, solved, win, found, refuted, toughest);
  }

  Finding with(Resistance found) {
    return new Finding(searched, score, line, solved, win, refuge, refuted, found);
  }

  Finding refuting(Point move) {
    List<Point> more = Stream.concat(refuted.stream(), Stream.of(move)).distinct().toList();
    return new Finding(searched, score, line, solved, win, refuge, more, toughest);
  }

  boolean wins() {
    return win.isPresent();
  }

  /** Whether nothing more is to be learnt by searching. */
  boolean isSettled() {
    return wins() || refuge != Refuge.UNSOUGHT;
  }

  /** By the search alone, since a rule's chances allow for a comeback from anywhere. */
  boolean isAllButLost() {
    return !wins() && (refuge == Refuge.NONE || refuge == Refuge.NOT_FOUND || score < LOST_SCORE);
  }

  /** The mover's expected score. */
  double chance(Position position, Players players) {
    if (wins()) {
      return 1;
    }
    return switch (refuge) {
      case NONE -> 0;
      case NOT_FOUND -> WinningChance.unproven(0);
      case UNSOUGHT, LIKELY, CHECKED ->
          WinningChance.unproven(WinningChance.of(score, position, players));
    };
  }

  /** The win's line, or else the search's unless it is known to lose. */
  List<Point> best() {
    return win.map(Tactic::line).orElse(refuge == Refuge.UNSOUGHT || holds() ? line : List.of());
  }

  /**
   * Whether there is a refuge, and the search sees no loss after it that the solver cannot prove.
   */
  boolean holds() {
    return refuge.isFound() && !Score.isLoss(score);
  }

  private static String cells(List<Point> points) {
    return points.stream().map(point -> String.valueOf(Cell.of(point))).collect(joining(","));
  }

  private static List<Point> points(String cells) {
    return cells.isEmpty()
        ? List.of()
        : Stream.of(cells.split(",", -1)).map(cell -> Cell.point(Integer.parseInt(cell))).toList();
  }
}
