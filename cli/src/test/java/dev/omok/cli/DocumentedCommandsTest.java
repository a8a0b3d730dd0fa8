package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The commands and flags that the docs show, taken from the docs themselves. */
class DocumentedCommandsTest {
  /** A command that is given its input on the same line, and what it prints. */
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^\\$ (?:echo|printf) '?(.*?)'? \\| \\./omok(.*)\n((?:[^$`].*\n)*)");

  /** Up to the end of the command, or to the "--" that starts another program's. */
  private static final Pattern COMMAND =
      Pattern.compile("(?m)(?:\\./|`)omok ([a-z]++)(.*?)(?: -- |[`|\"#]|$)");

  private static final Pattern OPTION_ROW = Pattern.compile("(?m)^\\| `(--[a-z0-9-]++)");
  private static final Pattern FLAG = Pattern.compile("--[a-z][a-z0-9-]*+");

  private final CommandLine omok =
      new CommandLine(
          new OmokCommand(
              new Terminal(
                  InputStream.nullInputStream(),
                  OutputStream.nullOutputStream(),
                  OutputStream.nullOutputStream(),
                  false,
                  false,
                  false)));

  @Test
  void everyExamplePrintsWhatItShows() throws IOException {
    List<MatchResult> examples = EXAMPLE.matcher(docs()).results().toList();
    assertThat(examples).hasSizeGreaterThan(4);
    for (MatchResult example : examples) {
      String[] arguments =
          Stream.of(example.group(2).split(" "))
              .filter(word -> !word.isEmpty())
              .toArray(String[]::new);
      Outcome outcome = Outcome.of(example.group(1).replace("\\n", "\n") + "\n", arguments);
      assertThat(outcome.status()).as(example.group()).isZero();
      // What the engine finds in its time depends on the computer's speed.
      if (!example.group(2).matches(" (review|solve).*")) {
        assertThat(outcome.out()).as(example.group()).isEqualTo(example.group(3));
      }
    }
  }

  @Test
  void everyCommandHasTheFlagsThatItIsShownWith() throws IOException {
    List<MatchResult> commands = COMMAND.matcher(docs()).results().toList();
    assertThat(commands).hasSizeGreaterThan(30);
    for (MatchResult shown : commands) {
      assertThat(omok.getSubcommands()).as(shown.group()).containsKey(shown.group(1));
      assertThat(FLAG.matcher(shown.group(2)).results().map(MatchResult::group))
          .as(shown.group())
          .isSubsetOf(flags(shown.group(1)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "formats.md, check",
    "formats.md, convert",
    "formats.md, solve",
    "formats.md, review",
    "bots.md, bot",
    "grading.md, grade"
  })
  void everyOptionInAPagesTableIsItsCommands(String page, String command) throws IOException {
    assertThat(
            OPTION_ROW
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(row -> row.group(1)))
        .isNotEmpty()
        .isSubsetOf(flags(command));
  }

  private Set<String> flags(String command) {
    return omok.getSubcommands().get(command).getCommandSpec().optionsMap().keySet();
  }

  private static String docs() throws IOException {
    StringBuilder all = new StringBuilder(Files.readString(Path.of("../README.md")));
    try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList()) {
        all.append(Files.readString(page));
      }
    }
    return all.toString();
  }
}
