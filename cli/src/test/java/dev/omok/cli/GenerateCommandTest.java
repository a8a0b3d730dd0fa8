package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
  @TempDir Path folder;

  @Test
  void itWritesNumberedPairsThatTheJudgeAgreesWith() throws IOException {
    Path out = folder.resolve("new/tests");

    assertThat(generate(out, "--count", "12", "--size", "9", "--rule", "freestyle"))
        .isEqualTo(new Outcome(0, "Wrote 12 boards and the answers to " + out + ".\n", ""));

    assertThat(out.toFile().list()).hasSize(24).contains("001.in", "012.out");
    assertThat(out.resolve("001.in")).content().isEqualTo("0 0 0 0 0 0 0 0 0\n".repeat(9));
    for (int number = 1; number <= 12; number++) {
      String input = Files.readString(out.resolve(String.format(Locale.ROOT, "%03d.in", number)));
      assertThat(out.resolve(String.format(Locale.ROOT, "%03d.out", number)))
          .content()
          .isEqualTo(Outcome.of(input, "--rule", "freestyle").out());
    }
  }

  @Test
  void theSameRunCanBeRepeatedOrExtendedButAnotherTestSetIsLeftAlone() throws IOException {
    generate(folder, "--count", "3");
    String first = Files.readString(folder.resolve("001.in"));

    assertThat(generate(folder, "--count", "4").status()).isZero();
    assertThat(generate(folder, "--count", "2").err())
        .contains("003.in belongs to another test set");
    assertThat(generate(folder, "--count", "4", "--size", "15").status()).isEqualTo(1);
    assertThat(folder.resolve("001.in")).content().isEqualTo(first);
  }

  @Test
  void aFileInTheWayIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("tests"), "mine");

    assertThat(generate(file))
        .isEqualTo(new Outcome(1, "", "omok: " + file + ": a file is in the way of this folder\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "--count, 0",
    "--count, 100001",
    "--size, 4",
    "--size, 27",
    "--seed, x",
    "--rule, go"
  })
  void aValueOutOfRangeIsWrongUsage(String option, String value) {
    Outcome outcome = generate(folder, option, value);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(option, value);
    assertThat(folder).isEmptyDirectory();
  }

  private static Outcome generate(Path out, String... options) {
    return Outcome.of(
        "",
        Stream.concat(Stream.of("generate", "--out", out.toString()), Stream.of(options))
            .toArray(String[]::new));
  }
}
