package dev.omok.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.platform.refusal.StartupException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackupArgumentsTest {
  @ParameterizedTest
  @ValueSource(strings = {"nightly --keep 7", "--keep 7 nightly", "nightly --keep=7"})
  void keepNamesAFolderWhereverItStands(String words) {
    BackupArguments asked = BackupArguments.of(List.of(words.split(" ")));

    assertThat(asked)
        .isEqualTo(
            new BackupArguments(Path.of("nightly").toAbsolutePath(), true, OptionalInt.of(7)));
  }

  @Test
  void aNewNameIsAFolderOnlyIfItEndsInASlash() {
    assertThat(BackupArguments.of(List.of("nightly/")).isFolder()).isTrue();
    assertThat(BackupArguments.of(List.of("nightly")).isFolder()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "nightly --keep 0, --keep takes the number",
    "nightly --keep, --keep takes the number",
    "--keep 7, No file or folder",
    "one two, More than one place",
    "nightly --kep=7, There is no option --kep=7"
  })
  void anythingElseIsRefusedBeforeAFileIsTouched(String words, String cause) {
    assertThatThrownBy(() -> BackupArguments.of(List.of(words.split(" "))))
        .isInstanceOf(StartupException.class)
        .hasMessageStartingWith(cause);
  }
}
