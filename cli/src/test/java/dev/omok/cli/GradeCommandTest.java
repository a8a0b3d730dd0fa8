package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grades real processes. Which slips the boards catch is the subject of GraderTest. */
@EnabledOnOs(OS.LINUX)
class GradeCommandTest {
  @TempDir Path folder;

  @Test
  void aWrongAnswerIsShownWithItsBoardWhichCanBeSaved() {
    Outcome outcome = script("echo 0", "--size", "5", "--save", folder.toString());

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .isEqualTo(
            """
            Failed on board 2 of 600. Shrunk to 5 stones, it gives a wrong answer.

                1  2  3  4  5
             1  X  X  X  X  X
             2  .  .  .  .  .
             3  .  .  .  .  .
             4  .  .  .  .  .
             5  .  .  .  .  .

            X is black (1) and O is white (2).
            The board holds a five and nothing else. Black's run of 5 goes right from row 1, column 1, and touches the edge.

            Expected:
              1
              1 1
            Actual:
              0

            See it at http://localhost:8080/check?rule=standard&size=5&black=a5b5c5d5e5
            """);
    assertThat(folder.resolve("board.in")).hasContent("1 1 1 1 1\n" + "0 0 0 0 0\n".repeat(4));
    assertThat(folder.resolve("board.out")).hasContent("1\n1 1\n");
    assertThat(folder.resolve("board.svg")).content().contains("</svg>");
  }

  @Test
  void jsonIsOneLine() {
    assertThat(script("echo 0", "--json", "--count", "1"))
        .isEqualTo(new Outcome(0, "{\"passed\":true,\"boards\":1,\"failure\":null}\n", ""));
    assertThat(script("echo 0", "--json", "--size", "5", "--site", "https://omok.example/").out())
        .hasLineCount(1)
        .startsWith(
            "{\"passed\":false,\"boards\":2,\"failure\":{\"board\":[[1,1,1,1,1],[0,0,0,0,0],")
        .contains(
            "\"expected\":\"1\\n1 1\\n\",\"actual\":\"0\\n\",\"kind\":\"wrong-answer\"",
            "\"address\":\"https://omok.example/check?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      echo 0; exit 3     | a crash, with exit status 3.
      kill -SEGV $$      | a crash, with exit status 139 (SIGSEGV).
      exec yes           | endless output
      exec yes >&2       | endless output
      """)
  void aProgramThatBreaksDownIsToldHowWithTheStartOfItsErrors(String script, String what) {
    Outcome outcome =
        script("ulimit -c 0; echo oops >&2; " + script, "--count", "1", "--timeout-ms", "60000");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("0 stones, it gives " + what, "Standard error:\n  oops\n")
        .hasSizeLessThan(3000);
  }

  @Test
  void aProgramThatRunsOutOfTimeIsEndedWithItsChildren() throws IOException {
    Path ids = folder.resolve("ids");

    Outcome outcome =
        script(
            "env -i sleep 60 & printf '%s\\n' $$ $! >>" + ids + "; wait",
            "--count",
            "4",
            "--timeout-ms",
            "1000");

    assertThat(outcome.out()).contains("a time-out after 1000 ms");
    Processes.assertAllEnded(ids);
  }

  @Test
  void whatAProgramLeavesRunningIsEndedAndHoldsNothingUp() throws IOException {
    Path ids = folder.resolve("ids");

    Outcome outcome =
        script(
            "sleep 60 & echo $! >>"
                + ids
                + "; (setsid sleep 60 >/dev/null 2>&1 & echo $! >>"
                + ids
                + "); echo 0",
            "--count",
            "1");

    assertThat(outcome).isEqualTo(new Outcome(0, "Passed 1 board.\n", ""));
    Processes.assertAllEnded(ids);
  }

  @Test
  void anOrphanThatClearsItsEnvironmentIsEndedToo() throws IOException {
    Path ids = folder.resolve("ids");

    Outcome outcome =
        script("env -i sleep 60 & echo $! >>" + ids + "; sleep 0.1; echo 0", "--count", "1");

    assertThat(outcome).isEqualTo(new Outcome(0, "Passed 1 board.\n", ""));
    Processes.assertAllEnded(ids);
  }

  @Test
  void outputCannotSteerTheTerminalOrHideAByteOrderMark() {
    assertThat(script("printf '\\357\\273\\2770\\033[2J'").out())
        .contains("Actual:\n  <U+FEFF>0<U+001B>[2J\n");
  }

  @Test
  void aProgramThatCannotBeStartedExitsWithTwo() {
    Outcome outcome = Outcome.of("", "grade", "--json", "--", folder.resolve("missing").toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("missing", "No such file");
    assertThat(outcome.out())
        .startsWith("{\"passed\":false,\"boards\":0,\"failure\":{\"kind\":\"not-started\"");
  }

  @Test
  void aClassGetsARowForEachFileWhateverItsName() throws IOException {
    String right = Files.writeString(folder.resolve("right one;.sh"), "echo 0").toString();
    String wrong = Files.writeString(folder.resolve("wrong.sh"), "echo 1").toString();
    String crash =
        Files.writeString(folder.resolve("crash.sh"), "echo oops >&2; exit 1").toString();
    Path saved = folder.resolve("saved");

    Outcome outcome =
        Outcome.of(
            "",
            "grade",
            "--count",
            "1",
            "--save",
            saved.toString(),
            "--each",
            right,
            wrong,
            crash,
            "--",
            "sh",
            "{}");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out().replace(folder + "/", "").replaceFirst("File +", "File           "))
        .isEqualTo(
            """
            File           Result          Boards  Stones  Detail
            right one;.sh  passed               1
            wrong.sh       wrong answer         1       0  The board holds no stones.
            crash.sh       crash                1       0  The board holds no stones. Standard error: oops

            1 of 3 passed.
            """);
    assertThat(saved.toFile().list()).hasSize(6).anyMatch(name -> name.matches("2-.*_wrong.sh.in"));
  }

  @Test
  void aMissingFileDoesNotStopTheClass() throws IOException {
    String right = Files.writeString(folder.resolve("right.sh"), "echo 0").toString();

    Outcome outcome =
        Outcome.of(
            "", "grade", "--count", "1", "--json", "--each", "gone.sh", right, "--", "sh", "{}");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out().lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("{\"file\":\"gone.sh\",\"passed\":false")
                    .contains("no such file"),
            line ->
                assertThat(line)
                    .endsWith("right.sh\",\"passed\":true,\"boards\":1,\"failure\":null}"));
  }

  @ParameterizedTest
  @CsvSource({
    "grade, COMMAND",
    "grade --each a.py -- python3, needs {}",
    "grade --timeout-ms 0 -- true, 1 or more"
  })
  void wrongUsageIsExplained(String line, String part) {
    Outcome outcome = Outcome.of("", line.split(" "));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(part);
  }

  @Test
  void aTerminalSeesAProgressLineThatIsClearedAtTheEnd() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), new ByteArrayOutputStream(), err, false, true, true);

    Main.run(terminal, "grade", "--count", "1", "--", "echo", "0");

    assertThat(err.toString(UTF_8)).endsWith("1 of 1 boards\r\u001B[K\r");
  }

  private static Outcome script(String script, String... options) {
    return Outcome.of(
        "",
        Stream.of(Stream.of("grade"), Stream.of(options), Stream.of("--", "sh", "-c", script))
            .flatMap(words -> words)
            .toArray(String[]::new));
  }
}
