package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static final String FIVE = "0 0 0 0 0\n" + "2 2 2 2 2\n" + "0 0 0 0 0\n".repeat(3);

  @Test
  void printsTheWinnerAndWhereTheLineStarts() {
    assertThat(Outcome.of(FIVE)).isEqualTo(new Outcome(0, "2\n2 1\n", ""));
  }

  @Test
  void warningsStayOutOfTheOutput() {
    Outcome outcome = Outcome.of("1 1 1 1 1 1");
    assertThat(outcome.out()).isEqualTo("0\n");
    assertThat(outcome.err()).startsWith("omok: warning: The board is not square");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void takesARule() {
    assertThat(Outcome.of("1 1 1 1 1 1", "--rule", "Freestyle").out()).isEqualTo("1\n1 1\n");
  }

  @Test
  void badInputIsOneLineAndStatusOne() {
    assertThat(Outcome.of(FIVE.replace("2 2 2 2 2", "2 2 3 2 2")))
        .isEqualTo(
            new Outcome(
                1,
                "",
                "omok: line 2, column 5: Cell 3 of row 2 is \"3\"; use 0, 1 and 2, or . X and O.\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "chek, Did you mean: omok check?",
    "--rule go, use one of standard",
    "check --size 4, 5 to 26",
    "convert, --to",
    "--charset klingon, such as UTF-8",
    "convert --to pdf, sgf",
    "convert --to sgf --game 0, from 1"
  })
  void wrongUsageIsStatusTwo(String line, String advice) {
    Outcome outcome = Outcome.of("", line.split(" "));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(advice);
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void helpListsTheCommandsAndVersionIsTheBuilds() {
    assertThat(Outcome.of("", "--help").out()).contains("check", "convert", "serve");
    assertThat(Outcome.of("", "--version").out()).matches("omok \\d+\\.\\d+\\.\\S+\\R");
  }

  @Test
  void aFullDiskIsReported() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(
            Main.run(
                new Terminal(
                    new ByteArrayInputStream(FIVE.getBytes(UTF_8)),
                    full,
                    err,
                    false,
                    false,
                    false)))
        .isEqualTo(1);
    assertThat(err.toString(UTF_8)).isEqualTo("omok: No space left on device\n");
  }
}
