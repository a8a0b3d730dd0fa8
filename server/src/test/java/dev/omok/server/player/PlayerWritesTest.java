package dev.omok.server.player;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerWritesTest {
  /**
   * Each takes a player's lock itself, or writes nothing that belongs to a player at their word.
   */
  private static final Set<String> WRITING_DIRECTLY =
      Set.of(
          "Arrivals",
          "Authenticator",
          "ChatStore",
          "CollectionStore",
          "Database",
          "Director",
          "GameStore",
          "HeldNames",
          "IdleGuests",
          "KeptPlayers",
          "Lifecycle",
          "Moderator",
          "Online",
          "PlayedGameStore",
          "PlayerStore",
          "PlayerWrites",
          "PresenceStore",
          "PushSender",
          "RatingStore",
          "Reminders",
          "ReviewStore",
          "SanctionStore",
          "Scorekeeper",
          "SearchTimers",
          "ServiceClock",
          "SessionStore",
          "UsageStore",
          "Vapid");

  private final ManualClock wall = new ManualClock();

  @Test
  void everyOtherClassWritesThroughIt() {
    var database =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.omok.server")
            .get(Database.class);

    assertThat(database.getMethodCallsToSelf())
        .filteredOn(call -> call.getName().equals("write"))
        .map(call -> call.getOriginOwner().getSimpleName())
        .as("classes that call Database.write, where PlayerWrites is likely what they need")
        .isSubsetOf(WRITING_DIRECTLY)
        .contains("PlayerWrites");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      name = 'Black'                  | -         | -         | -
      banned_until = 1                | -         | -         | -
      silenced_until = 99999999999999 | -         | silenced  | -
      banned_until = 99999999999999   | banned    | banned    | -
      name = ''                       | bad-token | bad-token | bad-token
      """)
  void aWriteLooksAtHowItsPlayerStandsWhenItRuns(
      String change, String write, String speak, String evenIfBanned, @TempDir Path folder) {
    try (Database database = Migrated.sqlite(folder.resolve("omok.db")).open(wall)) {
      PlayerWrites writes = new PlayerWrites(database, wall);
      database.write(sql -> PlayerStore.save(sql, new Player("black", "Black"))).join();
      database
          .write(sql -> sql.update("update players set " + change + " where id = 'black'"))
          .join();

      assertThat(
              Stream.of(
                  writes.write("black", sql -> "-"),
                  writes.speak("black", List.of(), sql -> "-"),
                  writes.evenIfBanned("black", List.of(), sql -> "-")))
          .map(done -> done.exceptionally(failure -> Refused.of(failure).code()).join())
          .containsExactly(write, speak, evenIfBanned);
    }
  }
}
