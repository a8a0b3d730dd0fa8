package dev.omok.server.play.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.push.outbox.Notice;
import dev.omok.server.push.outbox.Outbox;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Tells a player, once in each turn of a slow game, that its deadline is near. */
@Singleton
public final class Reminders {
  /** The reminder comes when a fifth of the time is left. */
  private static final int PARTS = 5;

  private static final Duration LOOK_EVERY = Duration.ofSeconds(2);
  private static final int MAX_AT_ONCE = 200;

  private record Turn(String player, int ply) {}

  private final Database database;
  private final ServiceClock clock;
  private final InstantSource wall;

  public Reminders(Database database, ServiceClock clock, InstantSource wall) {
    this.database = database;
    this.clock = clock;
    this.wall = wall;
  }

  /** When the player on move is to be reminded, which is never during their days off. */
  static @Nullable Long timeFor(Game game, long now) {
    Color turn = game.turn().orElse(null);
    if (turn == null) {
      return null;
    }
    long usual = game.deadline().orElseThrow() - game.settings().clock().initialMs() / PARTS;
    return Math.max(usual, game.offUntil(turn, now).orElse(usual));
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(LOOK_EVERY, LOOK_EVERY, this::sendDue);
  }

  /** Every node does this. It reads no game into memory, and writes only if something is due. */
  public CompletableFuture<Integer> sendDue() {
    return clock.now().thenCompose(this::sendDue);
  }

  private CompletableFuture<Integer> sendDue(long now) {
    String due = "select id from games where remind_at <= ? order by remind_at limit ?";
    return database
        .scan(sql -> sql.texts(due, now, MAX_AT_ONCE).stream().sorted().toList())
        .thenCompose(
            ids ->
                ids.isEmpty() ? completedFuture(0) : database.write(sql -> remind(sql, ids, now)));
  }

  private int remind(Sql sql, List<String> ids, long now) throws SQLException {
    int reminded = 0;
    for (String id : ids) {
      Optional<Turn> turn =
          sql.first(
              "update games set remind_at = null where id = ? and remind_at <= ? returning case turn when 'black' then black_id else white_id end, plies",
              row -> new Turn(row.getString(1), row.getInt(2) + 1),
              id,
              now);
      if (turn.isPresent()) {
        Outbox.add(
            sql,
            turn.get().player(),
            wall.millis(),
            List.of(new Notice(Notice.Kind.DEADLINE, id, turn.get().ply())));
        reminded++;
      }
    }
    return reminded;
  }
}
