package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import java.util.List;
import java.util.Optional;

/** Puts the solver's claims before the {@link WinChecker}. */
final class Proofs {
  private static final Budget AMPLE = Budget.ofNodes(5_000_000);

  private Proofs() {}

  static void assertSound(Position position, Win win) {
    assertPlayable(position, win);
    boolean foursOnly = win.kind() == Win.Kind.VCF;
    Solver solver = new Solver();
    ProofSearch proof = solver.proofSearch(position, win.color(), AMPLE);
    Point first = foursOnly ? win.line().get(0) : Cell.point(proof.run().line[0]);
    WinChecker checker =
        new WinChecker(
            now -> now.equals(position) ? Optional.of(first) : solver.advice(proof, now),
            foursOnly);
    assertThat(checker.wins(position)).as("%s in %s", win, position).isTrue();
  }

  /** The line is legal, and its last move, no earlier one, makes the winner's five. */
  static void assertPlayable(Position start, Win win) {
    List<Point> line = win.line();
    Position position = start;
    for (int i = 0; i < line.size(); i++) {
      assertThat(WinChecker.isLegal(position, line.get(i))).as("%s in %s", win, start).isTrue();
      assertThat(WinChecker.makesFive(position, line.get(i), position.turn()))
          .as("%s in %s", win, start)
          .isEqualTo(i == line.size() - 1);
      position = position.after(line.get(i));
    }
    assertThat(position.turn().opponent()).isEqualTo(win.color()).isEqualTo(start.turn());
  }
}
