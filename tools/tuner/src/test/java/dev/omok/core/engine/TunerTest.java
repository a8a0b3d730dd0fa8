package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunerTest {
  /** Level 5 plays fewer games, since each takes seconds. */
  @ParameterizedTest
  @CsvSource({"2, 15", "3, 15", "4, 15", "5, 5"})
  void aLevelBeatsTheOneBelow(int level, int openings) {
    LevelsCommand levels = new LevelsCommand();
    levels.openings = openings;
    assertThat(levels.play(level).score()).isGreaterThanOrEqualTo(0.7);
  }

  @Test
  void writtenWeightsReadBackTheSame() {
    Weights read = Weights.parse(WeightsSource.text(Weights.TUNED));
    assertThat(IntStream.range(0, Weights.COUNT))
        .allMatch(i -> read.get(i) == Weights.TUNED.get(i));
  }

  @Test
  void theScoreOfASampleIsTheEnginesOwn() {
    Position position =
        BalancedOpenings.random(Rule.RENJU, 15, new Engine(), new SplittableRandom(1));
    SearchBoard board = new SearchBoard(Weights.TUNED, position);
    ValueSample sample = ValueSample.of(board, 0.5);
    int worth =
        IntStream.range(0, sample.weights().length)
            .map(i -> Weights.TUNED.get(sample.weights()[i]) * sample.counts()[i])
            .sum();
    assertThat(worth / (Weights.UNIT / Score.UNIT)).isNotZero().isEqualTo(Evaluation.score(board));
  }

  @Test
  void fittingFindsTheWeightThatExplainsTheResults() {
    List<ValueSample> samples =
        IntStream.range(0, 30_000)
            .map(i -> i % 7 - 3)
            .mapToObj(n -> new ValueSample(new int[] {20}, new int[] {n}, ValueFit.chance(0.4 * n)))
            .toList();
    double[] weights = new double[Weights.COUNT];
    ValueFit.fit(samples, weights);
    assertThat(weights[20]).isCloseTo(0.4, Offset.offset(0.01));
  }

  @Test
  void aFewGamesTeachThatAnOpenThreeIsMoreUrgentThanATwo() {
    SelfPlay play = new SelfPlay(Weights.TUNED, 300, new SplittableRandom(1));
    for (int game = 0; game < 30; game++) {
      play.playGame();
    }
    double[] weights = new double[Weights.COUNT];
    PolicyFit.fit(play.moves, weights);
    int attack = Weights.table(Weights.Use.ATTACK, false);
    assertThat(weights[attack + Weights.row(Shape.WIDE_THREE)])
        .isGreaterThan(weights[attack + Weights.row(Shape.CLOSED_TWO)]);
  }
}
