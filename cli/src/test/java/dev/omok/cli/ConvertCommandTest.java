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
}
