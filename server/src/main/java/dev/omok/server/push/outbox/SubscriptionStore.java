package dev.omok.server.push.outbox;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Players' subscriptions. The database deletes each with the session of its device. */
@Singleton
public final class SubscriptionStore implements PlayerData {
  /** This bounds what one move can make the server send. The device seen longest ago gives way. */
  private static final int MAX_PER_PLAYER = 10;

  @RegisterForReflection
  record Exported(String endpoint, String language, List<Notice.Kind> muted, Instant seenAt) {}

  private final PlayerWrites writes;
  private final InstantSource wall;

  public SubscriptionStore(PlayerWrites writes, InstantSource wall) {
    this.writes = writes;
    this.wall = wall;
  }

  /** An endpoint is one browser's, so it goes to whoever has sent it last. */
  public CompletableFuture<?> save(Caller caller, Subscription subscription) {
    return writes.inSession(caller, Outbox.KEYS, sql -> save(sql, caller, subscription));
  }

  public CompletableFuture<?> delete(String player, String endpoint) {
    return writes.evenIfBanned(
        player,
        Outbox.KEYS,
        sql ->
            sql.update(
                "delete from push_subscriptions where id = ? and player_id = ?",
                Subscription.idOf(endpoint),
                player));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "pushSubscriptions",
        sql.list(
            "select * from push_subscriptions where player_id = ? order by seen_at desc, id",
            row -> {
              Subscription one = Subscription.read(row);
              return new Exported(
                  one.endpoint(),
                  one.language(),
                  one.muted().stream().sorted().toList(),
                  Instant.ofEpochMilli(row.getLong("seen_at")));
            },
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from push_subscriptions where player_id = ?", player);
    sql.update("delete from notices where player_id = ?", player);
  }

  @Override
  public List<String> keys() {
    return Outbox.KEYS;
  }

  private int save(Sql sql, Caller caller, Subscription subscription) throws SQLException {
    String id = Subscription.idOf(subscription.endpoint());
    sql.update(
        """
        insert into push_subscriptions
          (id, session, player_id, endpoint, service, p256dh, auth, language, muted, site, seen_at)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (id) do update set session = excluded.session, player_id = excluded.player_id,
          p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language,
          muted = excluded.muted, site = excluded.site, seen_at = excluded.seen_at
        """,
        id,
        caller.session(),
        caller.id(),
        subscription.endpoint(),
        subscription.service(),
        subscription.p256dh(),
        subscription.auth(),
        subscription.language(),
        subscription.muted().stream().map(Notice.Kind::id).collect(Collectors.joining(" ")),
        subscription.site(),
        wall.millis());
    return sql.update(
        """
        delete from push_subscriptions where player_id = ? and id <> ? and id not in
          (select id from push_subscriptions where player_id = ? and id <> ? order by seen_at desc limit ?)
        """,
        caller.id(),
        id,
        caller.id(),
        id,
        MAX_PER_PLAYER - 1);
  }
}
