package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.omok.core.engine.Network.Role;
import dev.omok.core.engine.PatternTable.Pattern;
import dev.omok.core.rules.Rule;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the packed, incremental network to one worked out a number at a time. */
class EvaluationTest {
  private static final Network NETWORK = Network.trained();
  private static final float[] WEIGHTS = NETWORK.weights();

  @ParameterizedTest
  @EnumSource
  void scoresAndPoliciesSurviveMovesThatWereNeverEvaluated(Rule rule) {
    Random random = new Random(1);
    SearchBoard board = new SearchBoard(NETWORK, Positions.after(Rule.STANDARD, 15, "h8"));
    MoveList free = new MoveList();
    for (int size : new int[] {9, 15, 26}) {
      board.load(Positions.random(rule, size, size, random));
      for (int step = 0; step < 60; step++) {
        MoveGenerator.near(board, 2, free);
        if (board.ply() > 0 && random.nextInt(5) < 2) {
          board.undo();
        } else {
          board.play(free.cell(random.nextInt(free.size())));
        }
        if (random.nextInt(3) == 0) {
          assertMatchesPlainNetwork(board);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void noSumOverflowsOnTheLargestBoardHoweverCrowded(Rule rule) {
    Random random = new Random(2);
    for (int stones = 100; stones <= 600; stones += 100) {
      assertMatchesPlainNetwork(
          new SearchBoard(NETWORK, Positions.random(rule, 26, stones, random)));
    }
  }

  @Test
  void aDistanceCountsRowsAndColumnsEvenAcrossTheWidestBoard() {
    int stone = Cell.of(3, 25);

    assertThat(Head.distance(Cell.of(4, 23), stone, 0)).isEqualTo(4);
    assertThat(Head.distance(Cell.of(1, 24), stone, 0)).isEqualTo(4);
    assertThat(Head.distance(Cell.of(4, 0), stone, 0)).isEqualTo(15);
    assertThat(Head.distance(Cell.of(0, 0), Cell.NONE, 1)).isEqualTo(31);
  }

  @Test
  void emptySpaceIsWorthNothing() {
    assertThat(score(26, "m13 m14 n14 l12")).isEqualTo(score(20, "j10 j11 k11 i9"));
  }

  @Test
  void aMirrorImageHasTheSameScore() {
    assertThat(score(15, "b3 c3 d5 c4 e2")).isEqualTo(score(15, "m2 m3 k4 l3 n5"));
  }

  @Test
  void aFileOfTheWrongLengthIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Network.parse(new byte[3]))
        .withMessageContaining("it has 3 bytes");
  }

  private static int score(int size, String moves) {
    return new SearchBoard(NETWORK, Positions.after(Rule.STANDARD, size, moves))
        .evaluation()
        .score();
  }

  private static void assertMatchesPlainNetwork(SearchBoard board) {
    int head = Role.of(board.rule(), board.turn()).head();
    MoveList moves = new MoveList();
    MoveGenerator.all(board, moves);
    int[] inputs = new int[Head.HIDDEN.inputs()];
    for (int input = 0; input < inputs.length; input++) {
      int side = input < Network.VALUE_CHANNELS ? board.turn() : board.opponent();
      int sum = 0;
      for (int i = 0; i < moves.size(); i++) {
        sum += activation(board, moves.cell(i), side, input % Network.VALUE_CHANNELS);
      }
      inputs[input] = Head.input(sum);
    }
    int[] hidden = activated(sums(Head.HIDDEN, head, inputs));
    int value = sums(Head.VALUE, head, activated(sums(Head.DEEP, head, hidden)))[0];
    assertThat(board.evaluation().score()).isEqualTo(value * Score.UNIT / DenseLayer.SUM_UNIT);

    int[] policyWeights = sums(Head.POLICY, head, hidden);
    board.evaluation().prioritise(moves);
    for (int i = 0; i < moves.size(); i++) {
      int cell = moves.cell(i);
      double policy = 0;
      for (int age = 0; age < 2; age++) {
        int term = Head.DISTANCE_TERMS + Head.distance(cell, board.recent(age), age);
        policy += WEIGHTS[head + term] * Evaluation.POLICY_UNIT;
      }
      for (int channel = 0; channel < Network.POLICY_CHANNELS; channel++) {
        double weight = (double) policyWeights[channel] / DenseLayer.SUM_UNIT;
        policy +=
            activation(board, cell, board.turn(), Network.VALUE_CHANNELS + channel)
                * Math.floor(weight * Evaluation.POLICY_UNIT / Embedding.UNIT + 0.5);
      }
      assertThat((double) moves.priority(i)).isCloseTo(policy, within(3.0));
    }
  }

  private static int[] sums(DenseLayer.Layout layer, int head, int[] inputs) {
    int[] sums = new int[layer.units()];
    for (int unit = 0; unit < sums.length; unit++) {
      int start = head + layer.weightsOf(unit);
      sums[unit] = Math.round(WEIGHTS[start + inputs.length] * DenseLayer.SUM_UNIT);
      for (int i = 0; i < inputs.length; i++) {
        sums[unit] += inputs[i] * Math.round(WEIGHTS[start + i] * DenseLayer.UNIT);
      }
    }
    return sums;
  }

  private static int[] activated(int[] sums) {
    return Arrays.stream(sums)
        .map(sum -> Math.floorDiv(sum, (sum < 0 ? 8 : 1) * DenseLayer.UNIT))
        .toArray();
  }

  private static int activation(SearchBoard board, int cell, int side, int channel) {
    PatternTable table = PatternTable.of(board.rule());
    long codes = table.codesAt(board.bitboards(), cell);
    int sum = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      Pattern pattern = table.pattern(PatternTable.number(codes, direction), side);
      float weight =
          WEIGHTS[Embedding.neighbours(pattern) + channel]
              + WEIGHTS[Embedding.shapes(pattern, Role.of(board.rule(), side)) + channel];
      sum +=
          Math.max(
              -Embedding.UNIT,
              Math.min(Embedding.most(pattern), Math.round(weight * Embedding.UNIT)));
    }
    return Math.max(0, sum);
  }
}
