package dev.omok.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.platform.refusal.StartupException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
  @ValueSource(strings = {"nightly --keep 0", "nightly --keep", "--keep 7", "one two", "--kep=7"})
  void anythingElseIsRefusedBeforeAFileIsTouched(String words) {
    assertThatThrownBy(() -> BackupArguments.of(List.of(words.split(" "))))
        .isInstanceOf(StartupException.class)
        .hasMessageContaining("--keep");
  }
}
