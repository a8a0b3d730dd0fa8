package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;

class PsqTest {
  private static final String HEADER = "Piskvorky 15x15, 11:11, 0\r\n";

  @Test
  void aMoveIsAColumnAndARowFromTheTopWithOrWithoutATime() {
    assertThat(outline(HEADER + "1,2,30\r\n\r\n 8, 8 \r\n-1\r\n")).containsExactly("a14 h8");
  }

  @Test
  void theLeagueNamesTheRule() {
    assertThat(game(HEADER + "8,8,0\r\nA\r\nB\r\n-1\r\n1,Freestyle2").rule())
        .isEqualTo(Rule.FREESTYLE);
  }

  @Test
  void aLeagueIsNeverPassedOverInSilence() {
    String moves = HEADER + "8,8,0\n-1\n";
    assertThat(game(moves + "1,Renju\nA note").rule()).isEqualTo(Rule.RENJU);
    assertThat(Reading.warnings(moves + "1,Spring", Hints.NONE)).containsExactly("rule-not-known");
    assertThat(outline(moves + "\u001B[31m1,Renju")).containsExactly("bad-record 4:1");
  }

  @Test
  void theDigitIsTheWinnersSeatAndNotAColour() {
    GameRecord game = game(HEADER + "8,8,0\r\nA\r\nB\r\n-1\r\n2,Renju");
    assertThat(game.names()).isEqualTo(new Names("B", "A"));
    assertThat(game.result()).isEqualTo(Result.win(Color.BLACK));
  }

  @Test
  void aGameThatWasWonWithoutAFiveNamesItsWinnersSeat() {
    GameRecord resigned =
        game("h8")
            .withNames("A", "B")
            .withResult(new Result(Color.WHITE, Result.Cause.RESIGNATION));
    assertThat(Format.PSQ.write(resigned))
        .endsWith("-1\r\n2,Standard: white wins by resignation\r\n");
    assertThat(game(Format.PSQ.write(resigned))).isEqualTo(resigned);
    assertThat(game(Format.PSQ.write(game("h8"))).result()).isNull();
  }

  @Test
  void eachMovesTimeIsKeptThroughSgf() {
    GameRecord game = game(HEADER + "8,8,1500\r\n9,9\r\n");
    String sgf = Format.SGF.write(game);
    assertThat(sgf).contains(";B[hh]MT[1.5];W[ii]MT[0]");
    assertThat(Format.PSQ.write(game(sgf))).contains("8,8,1500\r\n9,9,0\r\n");
  }

  @Test
  void aBadLineIsNotTakenForTheEndOfTheMoves() {
    assertThat(
            outline(
                HEADER
                    + "8,8,0\n9,x,0\n"
                    + HEADER
                    + "oops\n1,1\n"
                    + "Piskvorky 15x20\n"
                    + HEADER
                    + "1,1"))
        .containsExactly("bad-record 3:1", "bad-record 5:1", "bad-size 7:11", "a15");
  }

  @Test
  void whenTheSecondSeatBeganItIsBlack() {
    assertThat(game("Piskvorky 15x15, 0:7, 1\n8,8,0\nA\nhomo-2\n0").names())
        .isEqualTo(new Names(null, "A"));
  }

  @Test
  void piskvorkIsToldThatBothPlayersArePeople() {
    GameRecord game = game("h8").withNames("calc.exe", null);
    assertThat(Format.PSQ.write(game))
        .startsWith("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-calc.exe\r\nhomo-2\r\n");
    assertThat(game(Format.PSQ.write(game.withNames("1", "🙂".repeat(99)))).names())
        .isEqualTo(new Names("1", "🙂".repeat(60)));
  }

  @Test
  void aSpoiltLastMoveIsNoName() {
    assertThat(Reading.outline("Piskvorky 15x15, 11:11, 0\n8,8,0\nx,9,0\n"))
        .containsExactly("bad-record 3:1");
  }
}
