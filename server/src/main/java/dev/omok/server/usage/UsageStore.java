package dev.omok.server.usage;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.PlayerStore;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Writes down the site's totals every hour, and keeps the last of each day for a month. */
@Singleton
final class UsageStore {
  private static final int DAYS = 31;
  private static final Duration LOOK_EVERY = Duration.ofHours(1);

  /** So that counting does not compete with the start. */
  private static final Duration FIRST_LOOK = Duration.ofMinutes(1);

  /**
   * @param players guests and accounts that have not been erased
   * @param games all that have been created
   * @param bytes of the database
   */
  record UsageDay(String day, long players, long games, long bytes) {}

  private final Database database;
  private final InstantSource clock;

  UsageStore(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(FIRST_LOOK, LOOK_EVERY, this::lookNow);
  }

  /**
   * The oldest first, and today as it is now. A day on which no server ran is left out. It blocks.
   */
  List<UsageDay> lastMonth() {
    UsageDay today = count().join();
    List<UsageDay> days =
        database
            .scan(
                sql ->
                    sql.list(
                        "select day, players, games, bytes from daily_usage where day < ? order by day",
                        row ->
                            new UsageDay(
                                row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                        today.day))
            .join();
    return Stream.concat(days.stream(), Stream.of(today)).toList();
  }

  CompletableFuture<?> lookNow() {
    return count()
        .thenCompose(
            today ->
                database.write(
                    List.of("usage"),
                    sql -> {
                      String oldest = LocalDate.parse(today.day).minusDays(DAYS - 1).toString();
                      sql.update(
                          "delete from daily_usage where day < ? or day = ?", oldest, today.day);
                      return sql.update(
                          "insert into daily_usage (day, players, games, bytes) values (?, ?, ?, ?)",
                          today.day,
                          today.players,
                          today.games,
                          today.bytes);
                    }));
  }

  private CompletableFuture<UsageDay> count() {
    String day = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
    return database.export(
        sql ->
            new UsageDay(day, PlayerStore.count(sql), GameStore.count(sql), sql.databaseBytes()));
  }
}
