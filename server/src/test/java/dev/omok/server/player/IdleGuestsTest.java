package dev.omok.server.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.platform.db.Database;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Postgres;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdleGuestsTest {
  private final ManualClock clock = new ManualClock();

  @Test
  void onSqlite(@TempDir Path folder) throws SQLException {
    onlyAGuestWhoIsLongGoneAndOwnsNothingIsDropped(Migrated.sqlite(folder.resolve("omok.db")));
  }

  @Test
  void onPostgres() throws IOException, SQLException {
    try (Postgres postgres = new Postgres()) {
      onlyAGuestWhoIsLongGoneAndOwnsNothingIsDropped(Migrated.postgres(postgres.newDatabase()));
    }
  }

  private void onlyAGuestWhoIsLongGoneAndOwnsNothingIsDropped(Migrated schema) throws SQLException {
    List<String> kept =
        List.of("account", "back", "banned", "blocked", "blocker", "played", "studied");
    for (String id : kept) {
      add(schema, id);
    }
    add(schema, "idle");
    schema.execute("update players set name_key = id where id = 'account'");
    schema.execute("update players set banned_until = 9000000000000 where id = 'banned'");
    schema.execute("insert into blocks (player_id, blocked_id) values ('blocker', 'blocked')");
    schema.execute(
        "insert into studies (id, player_id, name, version, bytes, updated_at, sgf) values ('s', 'studied', '', 1, 0, 0, '')");
    try (Database database = schema.open(clock)) {
      IdleGuests guests =
          new IdleGuests(database, List.of((sql, id) -> id.equals("played")), clock);
      clock.advance(IdleGuests.IDLE_FOR.minusDays(1));
      assertThat(guests.dropAll()).isZero();
      schema.execute("update tokens set seen_at = " + clock.millis() + " where player_id = 'back'");
      clock.advance(IdleGuests.IDLE_FOR.dividedBy(2));

      assertThat(guests.dropAll()).isEqualTo(1);

      assertThat(database.scan(sql -> sql.texts("select id from players")).join())
          .containsAll(kept)
          .contains("computer-1")
          .doesNotContain("idle");
    }
  }

  private void add(Migrated schema, String id) throws SQLException {
    schema.execute("insert into players (id, name) values ('%1$s', '%1$s')".formatted(id));
    schema.execute(
        String.format(
            Locale.ROOT,
            "insert into tokens (hash, player_id, seen_at) values ('%1$s', '%1$s', %2$d)",
            id,
            clock.millis()));
  }
}
