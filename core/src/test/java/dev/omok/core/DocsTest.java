package dev.omok.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  private static final Path DOCS = Path.of("..", "docs");

  @Test
  void theLibraryExampleRunsOnCoreAloneAndPrintsWhatItsPageSays(@TempDir Path folder)
      throws Exception {
    String page = Files.readString(DOCS.resolve("library.md"));
    Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
    String core =
        Path.of(Board.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // Given a source file, java compiles it first.
    Process example =
        new ProcessBuilder(java, "-cp", core, source.toString()).redirectErrorStream(true).start();
    assertThat(new String(example.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(block(page, "text"));
  }

  @Test
  void everyErrorCodeIsListed() throws IOException {
    String page = Files.readString(DOCS.resolve("formats.md"));
    assertThat(FormatException.Code.values())
        .allMatch(code -> page.contains("| `" + code.id() + "` |"));
  }

  private static String block(String page, String language) {
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(page);
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
