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
  void aGuessIsMentioned() {
    assertThat(Outcome.of("(;RU[Ing])", "convert", "--to", "text"))
        .matches(outcome -> outcome.out().equals("rule=standard size=15\n\n"))
        .matches(outcome -> outcome.err().contains("warning: The rule \"Ing\" is not known"));
  }
}
