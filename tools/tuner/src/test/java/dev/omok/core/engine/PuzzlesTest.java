package dev.omok.core.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Move;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The shipped puzzles, held to what the tool promises of them. */
class PuzzlesTest {
  /** They take turns by the day, this many a run. -Domok.puzzleProofs=2000 checks them all. */
  private static final int PROOFS = Integer.getInteger("omok.puzzleProofs", 8);

  private final List<MinedPuzzle> shipped;

  PuzzlesTest() throws IOException {
    shipped =
        Files.readAllLines(Path.of("../../server/src/main/resources/puzzles.tsv")).stream()
            .skip(1)
            .map(row -> row.split("\t", -1))
            .map(
                cells -> puzzle(Named.find(Rule.class, cells[1]).orElseThrow(), cells[4], cells[5]))
            .toList();
  }

  @Test
  void thereAreAThousandThatDifferUnderEverySymmetry() {
    assertTrue(shipped.size() >= 1000);
    assertEquals(shipped.size(), shipped.stream().map(MinedPuzzle::id).distinct().count());
  }

  @Test
  void aTurnedOrShiftedPuzzleIsTheSameOneAndAnotherColouringIsNot() {
    String id = puzzle(Rule.RENJU, "h8 h9 j8", "a1").id();
    assertEquals(id, puzzle(Rule.RENJU, "c3 d3 c5", "a1").id());
    assertNotEquals(id, puzzle(Rule.RENJU, "h9 h8 j8", "a1").id());
  }

  @Test
  void everySolutionIsLegalAndEndsInFive() {
    for (MinedPuzzle puzzle : shipped) {
      Position position = start(puzzle);
      for (Point move : puzzle.solution()) {
        assertTrue(!position.isWon() && WinChecker.isLegal(position, move), puzzle.id());
        position = position.after(move);
      }
      assertEquals(
          Optional.of(start(puzzle).turn()), puzzle.rule().judge(position.board()).winner());
    }
  }

  @Test
  void todaysPuzzlesBeatEveryDefenceAndACornerDoesNot() {
    long day = LocalDate.now(ZoneOffset.UTC).toEpochDay();
    for (int i = 0; i < Math.min(PROOFS, shipped.size()); i++) {
      MinedPuzzle puzzle = shipped.get(Math.floorMod(day * PROOFS + i, shipped.size()));
      assertTrue(new PuzzleMiner().isProven(start(puzzle), puzzle.solution().get(0)), puzzle.id());
    }
    Position openThree = start(puzzle(Rule.STANDARD, "h8 h9 i8 i7 j8 j9", "k8"));
    assertFalse(new PuzzleMiner().isProven(openThree, new Point(1, 1)));
  }

  @Test
  void theFitFindsTheUnitThatMadeTheResults() {
    List<ChancesCommand.Observation> seen =
        IntStream.of(-400, -100, 200, 600)
            .mapToObj(
                score -> new ChancesCommand.Observation(score, 1 / (1 + Math.exp(-score / 330.0))))
            .toList();
    assertEquals(330, ChancesCommand.fit(seen));
  }

  private static Position start(MinedPuzzle puzzle) {
    return BalancedOpenings.after(puzzle.rule(), MinedPuzzle.SIZE, puzzle.moves());
  }

  private static MinedPuzzle puzzle(Rule rule, String moves, String solution) {
    return new MinedPuzzle(rule, points(moves), Motif.FOURS, points(solution), 0);
  }

  private static List<Point> points(String text) {
    return Entries.game(text, new Hints(null, MinedPuzzle.SIZE)).moves().stream()
        .map(Move::point)
        .toList();
  }
}
