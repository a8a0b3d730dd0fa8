package dev.omok.server.player;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.joining;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ForeignKeys;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Deletes the guests who have long been away, and of whom nothing is stored but their name. */
@Singleton
final class IdleGuests {
  static final Duration IDLE_FOR = Duration.ofDays(90);

  /** Not during the start, when every page reconnects. */
  private static final Duration FIRST_LOOK = Duration.ofMinutes(5);

  private static final Duration LOOK_EVERY = Duration.ofDays(1);

  /** So that one pass holds up neither the lists nor the writer. */
  private static final int PER_TURN = 200;

  /** These go with the guest. A row in any other table that refers to them keeps them. */
  private static final Set<String> LOGINS = Set.of("tokens", "transfers");

  private final Database database;
  private final List<Belongings> belongings;
  private final InstantSource wall;

  IdleGuests(Database database, @All List<Belongings> belongings, InstantSource wall) {
    this.database = database;
    this.belongings = belongings;
    this.wall = wall;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(FIRST_LOOK, LOOK_EVERY, () -> completedFuture(dropAll()));
  }

  /** Blocks, and gives how many have gone. */
  int dropAll() {
    String idle = database.scan(IdleGuests::idleQuery).join();
    int dropped = 0;
    for (List<String> guests = after(""); !guests.isEmpty(); ) {
      for (String guest : guests) {
        if (database.scan(sql -> mayGo(sql, idle, guest)).join() && drop(idle, guest).join()) {
          dropped++;
        }
      }
      guests = after(guests.get(guests.size() - 1));
    }
    return dropped;
  }

  private List<String> after(String id) {
    String guests =
        "select id from players where id > ? and name_key is null and name <> '' order by id limit ?";
    return database.scan(sql -> sql.texts(guests, id, PER_TURN)).join();
  }

  /** A token from before their use was recorded may still be in use. */
  private static String idleQuery(Sql sql) throws SQLException {
    return """
        select id from players p where id = ? and banned_until < ? and silenced_until < ?
        and not exists (select 1 from tokens where player_id = p.id and (seen_at is null or seen_at > ?))
        """
        + ForeignKeys.to(sql, "players").stream()
            .filter(column -> !LOGINS.contains(column.table()))
            .map(
                column ->
                    " and not exists (select 1 from %s where %s = p.id)"
                        .formatted(column.table(), column.name()))
            .collect(joining());
  }

  private boolean mayGo(Sql sql, String idle, String guest) throws SQLException {
    long now = wall.millis();
    if (Player.computerLevel(guest).isPresent()
        || sql.texts(idle, guest, now, now, now - IDLE_FOR.toMillis()).isEmpty()) {
      return false;
    }
    for (Belongings feature : belongings) {
      if (feature.anyOf(sql, guest)) {
        return false;
      }
    }
    return true;
  }

  /** It looks again under the guest's lock, since they may have come back. */
  private CompletableFuture<Boolean> drop(String idle, String guest) {
    return database.write(
        List.of(PlayerWrites.lockOn(guest)),
        sql -> {
          if (!mayGo(sql, idle, guest)) {
            return false;
          }
          for (String table : LOGINS) {
            sql.update("delete from " + table + " where player_id = ?", guest);
          }
          return sql.update("delete from players where id = ?", guest) > 0;
        });
  }
}
