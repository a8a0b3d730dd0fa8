package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AnalyserTest {
  private final Engine engine = new Engine();

  @Test
  void slicesAddUpToDepthEvenWithOtherSearchesBetweenThem() {
    Analyser watched = new Analyser(Positions.after(Rule.RENJU, 15, "h8 h9 i9 g7 j8 i7"), 3);
    Analyser other = new Analyser(Positions.after(Rule.STANDARD, 15, "h8 i9"), 3);
    int first = watched.deepen(engine, Budget.ofNodes(2_000)).depth();
    for (int slice = 0; slice < 40; slice++) {
      other.deepen(engine, Budget.ofNodes(2_000));
      watched.deepen(engine, Budget.ofNodes(2_000));
    }
    assertThat(watched.analysis().depth()).isGreaterThan(first + 2);
  }

  @Test
  void linesAreLegalDistinctAndTheBestForTheMoverComesFirst() {
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      Position start = Positions.random(Rule.values()[i % Rule.values().length], 9, 20, random);
      List<Analysis.Variation> lines =
          new Analyser(start, 3).deepen(engine, Budget.ofNodes(2_000)).lines();

      assertThat(lines)
          .hasSizeBetween(1, 3)
          .map(line -> line.moves().get(0))
          .doesNotHaveDuplicates();
      assertThat(lines)
          .map(line -> WinningChance.seenBy(start.turn().opponent(), line.winRate()))
          .isSorted();
      for (Analysis.Variation line : lines) {
        Position position = start;
        for (Point move : line.moves()) {
          assertThat(!position.isWon() && WinChecker.isLegal(position, move))
              .as("%s in %s", line, start)
              .isTrue();
          position = position.after(move);
        }
      }
    }
  }

  @Test
  void aForcedWinIsCertainAndAFinishedGameHasNoLines() {
    Analysis winning = analyse("a1 h8 a15 i8 o1 j8 o15");
    assertThat(winning.complete()).isTrue();
    assertThat(winning.lines()).map(Analysis.Variation::winRate).containsOnly(0.0);
    assertThat(analyse("h8 a1 i8 a2 j8 a3 k8 a4 l8").lines()).isEmpty();
  }

  @Test
  void aFiveWinsEvenIfTheOpponentHasOneToMakeToo() {
    assertThat(analyse("h8 a1 i8 a2 j8 a3 k8 a4").lines())
        .map(Analysis.Variation::winRate)
        .containsOnly(1.0);
  }

  private Analysis analyse(String moves) {
    return new Analyser(Positions.after(Rule.STANDARD, 15, moves), 3)
        .deepen(engine, Budget.ofNodes(10_000));
  }
}
