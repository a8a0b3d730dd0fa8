package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.omok.core.engine.Network.Role;
import dev.omok.core.engine.PatternTable.Pattern;
import dev.omok.core.rules.Rule;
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
        .withMessageEndingWith("bytes, not 3");
  }

  private static int score(int size, String moves) {
    return new SearchBoard(NETWORK, Positions.after(Rule.STANDARD, size, moves))
        .evaluation()
        .score();
  }

  private static void assertMatchesPlainNetwork(SearchBoard board) {
    Head head = NETWORK.head(Role.of(board.rule(), board.turn()));
    MoveList moves = new MoveList();
    MoveGenerator.all(board, moves);
    int[][] activations = new int[moves.size()][];
    for (int i = 0; i < moves.size(); i++) {
      activations[i] = activations(board, moves.cell(i));
      for (int input = 0; input < Head.INPUTS; input++) {
        head.inputs[input] += activations[i][input] * Accumulator.INPUT_SCALE;
      }
    }
    head.forward();
    assertThat(board.evaluation().score()).isEqualTo((int) (head.value() * Score.UNIT));

    board.evaluation().prioritise(moves);
    for (int i = 0; i < moves.size(); i++) {
      double policy = 0;
      for (int age = 0; age < 2; age++) {
        policy +=
            head.weight(Head.distanceTerm(moves.cell(i), board.recent(age), age))
                * Evaluation.POLICY_UNIT;
      }
      for (int input = 0; input < Head.INPUTS; input++) {
        policy +=
            activations[i][input]
                * Math.rint(head.policyWeight(input) * Evaluation.POLICY_UNIT / Embedding.UNIT);
      }
      assertThat((double) moves.priority(i)).isCloseTo(policy, within(3.0));
    }
  }

  private static int[] activations(SearchBoard board, int cell) {
    PatternTable table = PatternTable.of(board.rule());
    int[] activations = new int[Head.INPUTS];
    for (int input = 0; input < Head.INPUTS; input++) {
      int side = input < Network.CHANNELS ? board.turn() : board.opponent();
      int channel = input % Network.CHANNELS;
      int sum = 0;
      for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
        Pattern pattern =
            table.pattern(table.number(board.bitboards().window(cell, direction)), side);
        float weight =
            WEIGHTS[Embedding.neighbours(pattern) + channel]
                + WEIGHTS[Embedding.shapes(pattern, Role.of(board.rule(), side)) + channel];
        sum +=
            Math.max(
                -Embedding.UNIT,
                Math.min(Embedding.most(pattern), Math.round(weight * Embedding.UNIT)));
      }
      activations[input] = Math.max(0, sum);
    }
    return activations;
  }
}
