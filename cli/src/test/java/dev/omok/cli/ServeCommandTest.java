package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  @Test
  void theHelpNamesEverySettingOfTheOperatorsGuide() throws IOException {
    List<String> settings =
        Pattern.compile("OMOK_[A-Z_]+|JAVA_OPTS")
            .matcher(Files.readString(Path.of("../docs/operations.md")))
            .results()
            .map(MatchResult::group)
            .toList();

    assertThat(settings).contains("OMOK_PORT");
    assertThat(Outcome.of("", "serve", "--help").out()).contains(settings);
  }
}
