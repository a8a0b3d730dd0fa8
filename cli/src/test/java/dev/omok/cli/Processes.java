package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks on the processes whose ids a test's script has written to a file. */
final class Processes {
  private Processes() {}

  static void assertAllEnded(Path idFile) throws IOException {
    List<String> ids = Files.readAllLines(idFile);
    // A killed orphan keeps its id until it is reaped, but no longer has a program.
    assertThat(ids)
        .isNotEmpty()
        .noneMatch(
            id ->
                ProcessHandle.of(Long.parseLong(id))
                    .flatMap(process -> process.info().command())
                    .isPresent());
  }
}
