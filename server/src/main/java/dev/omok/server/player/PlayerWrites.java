package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes on a player's behalf. A request's token was checked before its write began, so the write
 * takes the lock that {@link Lifecycle} takes, and looks again. It then either comes before a ban
 * or an erasure, which finds what it stored, or is refused.
 */
@Singleton
public final class PlayerWrites {
  private final Database database;
  private final InstantSource wall;

  public PlayerWrites(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  /** A player's lock, for a write that concerns a second player too. */
  public static String lockOn(String player) {
    return "player " + player;
  }

  /** Refuses a player who has been erased or is banned. */
  public <T> CompletableFuture<T> write(String player, Sql.Work<T> work) {
    return write(player, List.of(), work);
  }

  /** The same, holding further keys. */
  public <T> CompletableFuture<T> write(String player, List<String> keys, Sql.Work<T> work) {
    return write(player, keys, standing -> standing.checkMayPlay(wall.millis()), work);
  }

  /** Stores words that others will read, which a silenced player may not do either. */
  public <T> CompletableFuture<T> speak(String player, List<String> keys, Sql.Work<T> work) {
    return write(player, keys, standing -> standing.checkMaySpeak(wall.millis()), work);
  }

  /** Offers a game, which must not outlive the player's last session either. */
  public <T> CompletableFuture<T> whileSignedIn(
      String player, List<String> keys, Sql.Work<T> work) {
    return write(
        player,
        keys,
        sql -> {
          if (SessionStore.sessionsOf(sql, player).isEmpty()) {
            throw Authenticator.unknownToken();
          }
          return work.run(sql);
        });
  }

  /** Stores something of one device's, which must not outlive that device's session. */
  public <T> CompletableFuture<T> inSession(Caller caller, List<String> keys, Sql.Work<T> work) {
    return write(
        caller.id(),
        keys,
        sql -> {
          if (!SessionStore.sessionsOf(sql, caller.id()).contains(caller.session())) {
            throw Authenticator.unknownToken();
          }
          return work.run(sql);
        });
  }

  /** For the little that a banned player may still do, such as signing in. */
  public <T> CompletableFuture<T> evenIfBanned(String player, List<String> keys, Sql.Work<T> work) {
    return write(player, keys, standing -> {}, work);
  }

  /** Whether a player is neither erased nor banned. It stays so while their lock is held. */
  public boolean mayPlay(Sql sql, String player) throws SQLException {
    return PlayerStore.find(sql, player)
        .filter(standing -> standing.ban(wall.millis()).isEmpty())
        .isPresent();
  }

  static List<String> withLockOn(String player, List<String> keys) {
    return Stream.concat(Stream.of(lockOn(player)), keys.stream()).toList();
  }

  private <T> CompletableFuture<T> write(
      String player, List<String> keys, Consumer<Standing> check, Sql.Work<T> work) {
    return database.write(
        withLockOn(player, keys),
        sql -> {
          check.accept(PlayerStore.find(sql, player).orElseThrow(Authenticator::unknownToken));
          return work.run(sql);
        });
  }
}
