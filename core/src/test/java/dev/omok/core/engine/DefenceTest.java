package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Boards;
import dev.omok.core.engine.Defence.Outcome;
import dev.omok.core.rules.Rule;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefenceTest {
  private static final String OPEN_THREE = "h8 a1 i8 a15 j8 o1";

  @ParameterizedTest
  @ValueSource(strings = {"g8", "k8", "l8"})
  void anyMoveThatKeepsTheWinIsHopelessToDefend(String move) {
    // With h10 i10 beside the three, even the poor four at l8 leaves Black a win.
    assertThat(defend(OPEN_THREE + " h10 o15 i10 c14", move).outcome()).isEqualTo(Outcome.HOPELESS);
  }

  @Test
  void soIsAMoveThatThreatensNothingNew() {
    assertThat(defend(OPEN_THREE + " d3 o15 e3 c14 f3 m14", "o8").outcome())
        .isEqualTo(Outcome.HOPELESS);
  }

  @Test
  void theReplyIsTheOneThatHoldsOutLongest() {
    // Against the double three at h8, White can only gain time with a four in the corner.
    Defence defence = defend("f8 a1 g8 a2 h6 a3 h7 o15", "h8");
    assertThat(defence.outcome()).isEqualTo(Outcome.HOPELESS);
    assertThat(defence.reply().orElseThrow().text(15)).isIn("a4", "a5");
  }

  @Test
  void aFourThatSpendsTheThreeIsBlocked() {
    Defence defence = defend("h8 h9 i8 i7 j8 j9", "l8");
    assertThat(defence.outcome()).isEqualTo(Outcome.HOLDS);
    assertThat(defence.reply().orElseThrow().text(15)).isEqualTo("k8");
  }

  @Test
  void aSlowMoveLosesToTheDefendersOwnWin() {
    Defence defence = defend("h8 h3 i8 i3 j8 j3", "a1");
    assertThat(defence.outcome()).isEqualTo(Outcome.WINS);
    assertThat(defence.tactic().orElseThrow().motif()).isEqualTo(Motif.OPEN_FOUR);
  }

  @Test
  void aFiveHasNoReply() {
    assertThat(defend(OPEN_THREE + " k8 g8", "l8"))
        .isEqualTo(new Defence(Outcome.TOO_LATE, Optional.empty(), Optional.empty()));
  }

  private static Defence defend(String moves, String move) {
    return Defence.to(
        Positions.after(Rule.STANDARD, 15, moves),
        Boards.point(move, 15),
        Budget.ofNodes(Long.MAX_VALUE));
  }
}
