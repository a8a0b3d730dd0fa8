package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;

/** Counts SQLite's steps, which no other program disturbs. The load driver measures the time. */
class HistoryCostTest {
  @TempDir Path folder;
  private final ManualClock wall = new ManualClock();
  private final AtomicLong steps = new AtomicLong();

  @Test
  void listsTimersAndChatTakeNoMoreStepsBesideAHundredTimesTheHistory() throws SQLException {
    Map<String, Long> few = stepsBeside(200);
    Map<String, Long> many = stepsBeside(20_000);

    few.forEach((job, taken) -> assertThat(many.get(job)).as(job).isBetween(1L, taken * 3 / 2));
  }

  /** As many finished games, abandoned invitations, idle games, slow games and lines of chat. */
  private Map<String, Long> stepsBeside(int count) throws SQLException {
    Path file = folder.resolve(count + ".db");
    Migrated schema = Migrated.sqlite(file);
    String numbers =
        "with recursive n(i) as (select 1 union all select i + 1 from n where i < " + count + ") ";
    String games =
        numbers
            + "insert into games (id, listed, rule, size, opening, created_at, status, black_id,"
            + " version, plies, wake_at, updated_at, over_at, rests_until)"
            + " select %s || i, %s, 'standard', 15, 'free', i, '%s', %s, 1, 0, %s, i, %s, %s from n";
    schema.execute("insert into players (id, name) values ('me', 'Me'), ('other', 'Other')");
    schema.execute(games.formatted("'a'", true, "over", "'me'", null, "i", 0));
    schema.execute(games.formatted("'b'", false, "waiting", "'other'", "9e15", null, "9e15"));
    schema.execute(games.formatted("'c'", true, "playing", "'other'", null, null, Long.MAX_VALUE));
    schema.execute(games.formatted("'d'", true, "playing", "'other'", "9e15", null, "9e15"));
    schema.execute("update games set days_per_move = 3, remind_at = 8e15 where id like 'd%'");
    schema.execute(
        numbers
            + "insert into chat (game_id, id, room, player_id, line, said_at) select 'a1', i, 'watchers', 'me', 'hi', i from n");

    try (Database database = new Migrated(counting(file), Dialect.SQLITE).open(wall)) {
      GameStore store = new GameStore(database, wall, List.of());
      GameLists lists = new GameLists(database);
      Reminders reminders =
          new Reminders(database, new ServiceClock(database, wall, Duration.ZERO), wall);
      return Map.of(
          "reminders",
          stepsOf(reminders::sendDue),
          "challenges",
          stepsOf(() -> database.scan(sql -> GameLists.listed(sql, Status.WAITING, 30))),
          "games to watch",
          stepsOf(() -> database.scan(sql -> GameLists.listed(sql, Status.PLAYING, 30))),
          "my games",
          stepsOf(() -> lists.of("me", 21, 20)),
          "a profile's games",
          stepsOf(() -> lists.publicOf("me", 21, 20)),
          "my open games",
          stepsOf(() -> lists.openGamesOf("me")),
          "the sweep",
          stepsOf(() -> store.wakingBy(wall.millis(), 100)),
          "resting idle games",
          stepsOf(store::restIdleGames),
          "a game's chat",
          stepsOf(() -> store.load("a1")));
    }
  }

  /** The least of many runs, since a connection's first one also reads the schema. */
  private long stepsOf(Supplier<CompletableFuture<?>> job) {
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 10; run++) {
      steps.set(0);
      job.get().join();
      least = Math.min(least, steps.get());
    }
    return least;
  }

  private DataSource counting(Path file) {
    SQLiteDataSource source =
        new SQLiteDataSource() {
          @Override
          public SQLiteConnection getConnection(String user, String password) throws SQLException {
            SQLiteConnection connection = super.getConnection(user, password);
            ProgressHandler.setHandler(
                connection,
                1,
                new ProgressHandler() {
                  @Override
                  protected int progress() {
                    steps.incrementAndGet();
                    return 0;
                  }
                });
            return connection;
          }
        };
    source.setUrl("jdbc:sqlite:" + file);
    return source;
  }
}
