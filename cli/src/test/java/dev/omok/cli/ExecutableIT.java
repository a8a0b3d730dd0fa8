package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the packaged program as a process: the jar, or with -Dnative the native executable. */
class ExecutableIT {
  private static final String PROGRAM = System.getProperty("omok.under.test");

  @Test
  void judgesABoard() throws Exception {
    assertThat(run("0 0 0 0 0\n".repeat(4) + "1 1 1 1 1\n"))
        .isEqualTo(new Outcome(0, "1\n5 1\n", ""));
  }

  @Test
  void exitsWithOneForBadInputAndTwoForWrongUsage() throws Exception {
    assertThat(run("{\"board\": [[3]]}").status()).isEqualTo(1);
    assertThat(run("", "--rule", "go").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --version                 | ''                | omok 0.
      --help                    | ''                | convert
      serve --help              | ''                | OMOK_PORT
      --rule freestyle          | XXXXXX            | 1 1
      check --json --rule renju | h8 h8             | "reason":"illegal"
      convert --to svg --size 9 | e5                | </svg>
      solve                     | h8 a1 i8 a3 j8 a5 | black
      engine                    | START 15          | OK
      """)
  void everyCommandRuns(String line, String input, String part) throws Exception {
    Outcome outcome = run(input + "\n", line.split(" "));
    assertThat(outcome.out()).as(outcome.err()).contains(part);
    assertThat(outcome.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "x-windows-949, 김민준",
    "GBK, 王小明",
    "Shift_JIS, 中村しげる",
    "UTF-16, 김민준",
    "X-UTF-32LE-BOM, José"
  })
  void everyEncodingIsThere(String charset, String name) throws Exception {
    byte[] sgf = ("(;PB[" + name + "];B[hh])").getBytes(Charset.forName(charset));
    assertThat(run(sgf, "convert", "--to", "sgf").out()).contains("PB[" + name + "]");
  }

  private static Outcome run(String input, String... args) throws Exception {
    return run(input.getBytes(UTF_8), args);
  }

  private static Outcome run(byte[] input, String... args) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            PROGRAM.endsWith(".jar") ? List.of(java, "-jar", PROGRAM) : List.of(PROGRAM));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException endedWithoutReading) {
      // --help and wrong usage may be over before the input is sent.
    }
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }
}
