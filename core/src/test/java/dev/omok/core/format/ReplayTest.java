package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Boards;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.Replay.Reason;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  private static final String BLACK_WINS = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      STANDARD,  a1 a2 b1 b2 c1 c2 d1 d2 e1,           BLACK, FIVE,       9
      STANDARD,  a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1,          , UNFINISHED,
      FREESTYLE, a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1,     BLACK, FIVE,       11
      RENJU,     a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1,     WHITE, FORBIDDEN,  11
      OMOK,      a1 g8 a3 i8 a5 h7 a7 h9 pass h8,      BLACK, FORBIDDEN,  10
      STANDARD,  h8 h8,                                BLACK, ILLEGAL,    2
      """)
  void theDecidingMoveIsFound(Rule rule, String moves, Color winner, Reason reason, Integer ply) {
    Replay replay = Entries.game(moves, new Hints(rule, null)).replay();
    assertThat(replay.winner().orElse(null)).isEqualTo(winner);
    assertThat(replay.reason()).isEqualTo(reason);
    assertThat(replay.ply()).isEqualTo(ply == null ? OptionalInt.empty() : OptionalInt.of(ply));
    assertThat(replay.warnings()).isEmpty();
  }

  @Test
  void aFullBoardIsADraw() {
    Board setup =
        Boards.board(
            """
        X X O O X
        O O X X O
        X X O O X
        O O X X O
        X X O O .
        """);
    Replay replay =
        new GameRecord(
                setup,
                Rule.STANDARD,
                List.of(new Move(Color.BLACK, new Point(5, 5))),
                Names.UNKNOWN,
                Result.DRAW)
            .replay();
    assertThat(replay.reason()).isEqualTo(Reason.FULL);
    assertThat(replay.ply()).hasValue(1);
    assertThat(replay.warnings()).isEmpty();
  }

  @Test
  void stonesAfterTheEndAreAWarningAndChangeNothing() {
    Replay replay = game(BLACK_WINS + " e2 f1").replay();
    assertThat(replay.board()).isEqualTo(game(BLACK_WINS).replay().board());
    assertThat(replay.warnings())
        .containsExactly(
            new Warning("moves-after-end", "The game ended at move 9, but 2 more stones follow."));
  }

  @Test
  void aResultIsDoubtedOnlyWhenTheMovesContradictIt() {
    assertThat(game(BLACK_WINS + " 0-1").replay().warnings())
        .map(Warning::code)
        .containsExactly("result-mismatch");
    assertThat(game("h8 0-1").replay().warnings()).isEmpty();
  }

  @Test
  void twoMovesOfOneColourAreAWarning() {
    assertThat(game("(;B[aa];B[bb])").replay().warnings())
        .map(Warning::code)
        .containsExactly("out-of-turn");
  }

  @Test
  void aFiveInTheSetUpWinsWithoutAMove() {
    Replay replay = game("(;AW[aa:ea])").replay();
    assertThat(replay.winner()).contains(Color.WHITE);
    assertThat(replay.ply()).isEmpty();
  }
}
