package dev.omok.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.play.store.StoredEvents;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Postgres;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteDataSource;

/** Searches that were stored in three tables go on in the one. */
class SearchMigrationTest {
  private static final Settings SETTINGS =
      new Settings(Rule.RENJU, 15, Opening.FREE, TimeControl.NONE);

  private final ManualClock wall = new ManualClock();

  @Test
  void onSqlite(@TempDir Path folder) throws SQLException {
    SQLiteDataSource source = new SQLiteDataSource();
    source.setUrl("jdbc:sqlite:" + folder.resolve("omok.db"));
    check(source, Dialect.SQLITE, "db/common");
  }

  @Test
  void onPostgres() throws Exception {
    try (Postgres postgres = new Postgres()) {
      PGSimpleDataSource source = new PGSimpleDataSource();
      source.setUrl(postgres.newDatabase());
      check(source, Dialect.POSTGRESQL, "db/common", "db/postgresql");
    }
  }

  private void check(DataSource source, Dialect dialect, String... locations) throws SQLException {
    Flyway.configure().dataSource(source).locations(locations).target("12").load().migrate();
    Migrated schema = new Migrated(source, dialect);
    String settings = StoredEvents.writeSettings(SETTINGS);
    schema.execute("insert into players (id, name) values ('a', 'A'), ('b', 'B'), ('c', 'C')");
    schema.execute(
        "insert into seeks (player_id, id, settings, seen_at, game_id) values ('a', 'waits', '%1$s', %2$s, null), ('b', 'called', '%1$s', %2$s, 'game')"
            .formatted(settings, Long.toString(wall.millis())));
    schema.execute(
        "insert into ended_seeks (player_id, id, game_id, ended_at, missed_settings) values ('a', 'left', 'game', 1, null), ('c', 'late', null, 1, '%s')"
            .formatted(settings));
    schema.execute(
        "insert into arrivals values ('game', 'a', 'arrived', 5), ('game', 'b', 'awaited', 7)");
    Flyway.configure().dataSource(source).locations(locations).load().migrate();

    SearchStore store = new SearchStore(wall);
    try (Database database = schema.open(wall)) {
      assertThat(List.of("a", "b", "c"))
          .map(player -> database.read(sql -> store.current(sql, player)).join().orElseThrow())
          .extracting(Search::id, Search::state, Search::settings)
          .containsExactly(
              tuple("waits", SearchState.WAITING, SETTINGS),
              tuple("called", SearchState.MATCHED, SETTINGS),
              tuple("late", SearchState.MISSED, SETTINGS));
      assertThat(database.read(sql -> store.arrivingAt(sql, "game")).join())
          .extracting(Search::id, Search::arrival, Search::dueAt)
          .containsExactlyInAnyOrder(
              tuple("left", Arrival.ARRIVED, 5L), tuple("called", Arrival.AWAITED, 7L));
    }
  }
}
