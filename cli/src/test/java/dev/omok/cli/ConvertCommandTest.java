package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ConvertCommandTest {
  private static final String THREE = "(;B[hh];W[ig])\n(;B[h8])\n(;B[aa])";

  @Test
  void aBadGameIsReportedAndTheRestAreWritten() {
    Outcome outcome = Outcome.of(THREE, "convert", "--to", "moves");
    assertThat(outcome.out()).isEqualTo("h8 i9\n\na15\n");
    assertThat(outcome.err()).startsWith("omok: -: line 2, column 5: \"h8\" is not a point");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void aPictureOfManyGamesNeedsOnePicked() {
    assertThat(Outcome.of(THREE, "convert", "--to", "svg").out()).isEmpty();
    assertThat(Outcome.of(THREE, "convert", "--to", "svg", "--game", "3").out()).startsWith("<svg");
  }

  @Test
  void theOptionsGoIntoTheNewRecord() {
    assertThat(Outcome.of("a1", "convert", "--to=sgf", "--size=9", "--rule=omok").out())
        .isEqualTo("(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Omok]\n;B[ai])\n");
  }

  @Test
  void aTerminalGetsNoControlCharacterAndNoLibrary() {
    String sgf = "(;C[\u001B\u202E];B[hh])";
    assertThat(Outcome.onTerminal(sgf, "convert", "--to", "sgf").out()).contains("C[??]");
    assertThat(Outcome.of(sgf, "convert", "--to", "sgf").out()).contains("C[\u001B\u202E]");
    assertThat(Outcome.onTerminal(sgf, "convert", "--to", "lib").status()).isEqualTo(2);
  }

  @Test
  void aMergeCountsOnePlayersGamesAcrossSymmetriesAndReportsWhatItLeavesOut() {
    String games =
        """
        (;PB[Kim]PW[Lee]RE[B+R];B[hh];W[ig];B[jf])
        (;PB[kim]PW[Park]RE[0];B[hh];W[gi];B[gg])
        (;PB[Kim]PW[Choi]RE[W+R];B[hh];W[hg])
        (;PB[Lee]PW[Kim]RE[W+R];B[hh];W[ig])
        (;SZ[19]PB[Kim];B[jj])
        """;
    Outcome outcome =
        Outcome.of(
            games, "convert --merge --to=sgf --player=KIM --color=black --min-games=2".split(" "));

    assertThat(outcome.out().replace("\n", ""))
        .endsWith(
            ";B[hh]C[3 games: +1 =1 -1, 50% for Black];W[ig]C[2 games: +1 =1 -0, 75% for Black])");
    assertThat(outcome.err()).contains("line 5", "This board is 19 a side");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void aMergeNeedsAFormatThatHoldsATreeAndAGameToPutInIt() {
    assertThat(Outcome.of(THREE, "convert", "--merge", "--to=psq").status()).isEqualTo(2);
    assertThat(Outcome.of(THREE, "convert", "--depth=3", "--to=sgf").err()).contains("--merge");
    assertThat(Outcome.of("h8", "convert", "--merge", "--to=sgf", "--player=Kim").err())
        .contains("No game is left");
  }

  @Test
  void aGuessIsMentioned() {
    assertThat(Outcome.of("(;RU[Ing])", "convert", "--to", "text"))
        .matches(outcome -> outcome.out().equals("rule=standard size=15\n\n"))
        .matches(outcome -> outcome.err().contains("warning: The rule \"Ing\" is not known"));
  }
}
