package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

  @Test
  void xmlIsReadAndItsFaultsAreExplained() throws Exception {
    Outcome outcome = run("<games><game><move>h8</move></game><game></games>", "check");
    assertThat(outcome.out()).contains("unfinished after 1 move");
    assertThat(outcome.err()).contains("not well-formed XML", "end-tag");
  }

  @Test
  void aCharsetCanBeNamed() throws Exception {
    byte[] sgf = "(;PB[許功蓋];B[hh])".getBytes(Charset.forName("Big5"));
    assertThat(run(sgf, "check", "--charset", "Big5").out()).contains("許功蓋");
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
    byte[] sgf =
        ("(;CA[" + charset + "]PB[" + name + "];B[hh])").getBytes(Charset.forName(charset));
    assertThat(run(sgf, "convert", "--to", "sgf").out()).contains("PB[" + name + "]");
  }

  @Test
  void generatesBoardsWithTheirAnswers(@TempDir Path folder) throws Exception {
    assertThat(run("", "generate", "--out", folder.toString()).status()).isZero();

    assertThat(folder.toFile().list()).hasSize(1200);
    assertThat(folder.resolve("002.out")).hasContent("1\n1 1\n");
    assertThat(folder.resolve("600.out"))
        .hasContent(run(Files.readString(folder.resolve("600.in"))).out());
  }

  @Test
  void gradesItsOwnJudgeAsRight() throws Exception {
    List<String> args =
        new ArrayList<>(List.of("grade", "--count", "4", "--timeout-ms", "60000", "--"));
    args.addAll(omok());

    assertThat(run("", args.toArray(String[]::new)))
        .isEqualTo(new Outcome(0, "Passed 4 boards.\n", ""));
  }

  @Test
  void gradesAWrongJudgeSavesItsBoardAndLeavesNoProcess(@TempDir Path folder) throws Exception {
    Path ids = folder.resolve("ids");
    String judge = "sleep 60 & echo $! >>" + ids + "; echo 0";

    Outcome outcome =
        run("", "grade", "--json", "--save", folder.toString(), "--", "sh", "-c", judge);

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out()).contains("\"expected\":\"1\\n1 1\\n\",\"actual\":\"0\\n\"");
    assertThat(folder.resolve("board.svg")).content().contains("</svg>");
    Processes.assertAllEnded(ids);
  }

  @Test
  void gradeExitsWithTwoForAProgramThatIsNotThere(@TempDir Path folder) throws Exception {
    assertThat(run("", "grade", "--", folder.resolve("missing").toString()).status()).isEqualTo(2);
  }

  @Test
  void gradeEndsTheProgramWhenItIsItselfEnded(@TempDir Path folder) throws Exception {
    Path ids = folder.resolve("ids");
    // The judge's parent is the grader.
    String judge = "sleep 60 & printf '%s\\n' $$ $! >>" + ids + "; kill $PPID; wait";

    Outcome outcome =
        run("", "grade", "--count", "1", "--timeout-ms", "60000", "--", "sh", "-c", judge);

    assertThat(outcome).isEqualTo(new Outcome(143, "", ""));
    Processes.assertAllEnded(ids);
  }

  private static List<String> omok(String... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            PROGRAM.endsWith(".jar") ? List.of(java, "-jar", PROGRAM) : List.of(PROGRAM));
    command.addAll(List.of(args));
    return command;
  }

  private static Outcome run(String input, String... args) throws Exception {
    return run(input.getBytes(UTF_8), args);
  }

  private static Outcome run(byte[] input, String... args) throws Exception {
    Process process = new ProcessBuilder(omok(args)).start();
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
