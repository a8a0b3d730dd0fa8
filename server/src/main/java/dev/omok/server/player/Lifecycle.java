package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the changes in a player's life, and brings each to every feature's {@link PlayerData}. */
@Singleton
public final class Lifecycle {
  /** What one transaction does to a player. */
  @FunctionalInterface
  public interface Change<T> {
    T make(Sql sql, Life life) throws SQLException;
  }

  private interface Hook {
    void run(PlayerData feature) throws SQLException;
  }

  private final Database database;

  /** Looked up on use, since some of them make changes themselves. */
  private final Instance<PlayerData> features;

  private final InstantSource wall;

  Lifecycle(Database database, Instance<PlayerData> features, InstantSource wall) {
    this.database = database;
    this.features = features;
    this.wall = wall;
  }

  /** Runs a transaction that holds the player's lock, every feature's keys, and these. */
  public <T> CompletableFuture<T> change(String player, List<String> keys, Change<T> change) {
    List<String> all =
        Stream.concat(keys.stream(), features.stream().flatMap(one -> one.keys().stream()))
            .toList();
    return database.write(
        PlayerWrites.withLockOn(player, all), sql -> change.make(sql, new Life(sql, player)));
  }

  public void erase(String player) {
    change(
            player,
            List.of(),
            (sql, life) -> {
              life.erase();
              return player;
            })
        .join();
  }

  /** False if the player has no session with this id. */
  Boolean signOut(String player, String id) {
    return change(
            player,
            List.of(),
            (sql, life) -> life.signOut(session -> SessionStore.idOf(session).equals(id)))
        .join();
  }

  /** A guest's own change of name. */
  Player rename(Player guest) {
    return change(
            guest.id(),
            List.of(),
            (sql, life) -> {
              if (life.inGoodStanding().hasAccount()) {
                throw Refused.conflict(
                    "already-account", "An account goes by its username, which stays.");
              }
              life.rename(guest);
              return guest;
            })
        .join();
  }

  /** All that is stored about a player. */
  public Map<String, Object> export(String player) {
    return database
        .export(
            sql -> {
              Map<String, Object> all = new TreeMap<>();
              for (PlayerData feature : features) {
                all.putAll(feature.export(sql, player));
              }
              return all;
            })
        .join();
  }

  /** One player, inside the transaction that holds their lock. */
  public final class Life {
    private final Sql sql;
    private final String player;

    private Life(Sql sql, String player) {
      this.sql = sql;
      this.player = player;
    }

    /** A time that has passed lifts the ban. */
    public void ban(long until, BanCause cause) throws SQLException {
      SanctionStore.ban(sql, player, until, cause);
      if (until > wall.millis()) {
        tell(feature -> feature.ban(sql, player, cause));
      }
    }

    /** A time that has passed lifts the silence. */
    public void silence(long until) throws SQLException {
      SanctionStore.silence(sql, player, until);
      if (until > wall.millis()) {
        tell(feature -> feature.silence(sql, player));
      }
    }

    public void unlist() throws SQLException {
      tell(feature -> feature.unlist(sql, player));
    }

    /** The transaction must hold the other player's lock too. */
    public void block(String other) throws SQLException {
      BlockStore.add(sql, player, other);
      tell(feature -> feature.block(sql, player, other));
    }

    /**
     * Gives the player a name of their own choice, and with it perhaps an account. The transaction
     * must hold {@link HeldNames#locksOn} it.
     */
    public void rename(Player renamed) throws SQLException {
      Standing before = standing();
      if (!before.player().name().equals(renamed.name())) {
        before.checkMaySpeak(wall.millis());
      }
      HeldNames.checkFree(sql, renamed, wall.millis() - HeldNames.TAKEN_FOR.toMillis());
      saveName(renamed, false);
    }

    /** Takes the player's name away. The operator may give out one that was taken away before. */
    public void imposeName(Player renamed) throws SQLException {
      HeldNames.checkFree(sql, renamed, Long.MAX_VALUE);
      Player before = standing().player();
      if (!PlayerNames.key(before.name()).equals(PlayerNames.key(renamed.name()))) {
        HeldNames.takeAway(sql, before, wall.millis());
      }
      saveName(renamed, true);
    }

    /** Signs out the devices whose sessions pass the test. False if there is none. */
    public boolean signOut(Predicate<String> sessions) throws SQLException {
      List<String> all = SessionStore.sessionsOf(sql, player);
      List<String> closing = all.stream().filter(sessions).toList();
      if (!closing.isEmpty()) {
        SessionStore.close(sql, player, closing);
        tell(feature -> feature.signOut(sql, player, closing.size() == all.size()));
      }
      return !closing.isEmpty();
    }

    /** How the player stands now. Refuses one who has been erased. */
    public Standing standing() throws SQLException {
      return PlayerStore.find(sql, player).orElseThrow(Authenticator::unknownToken);
    }

    /** Refuses a player who has been erased or is banned. */
    public Player inGoodStanding() throws SQLException {
      Standing standing = standing();
      standing.checkMayPlay(wall.millis());
      return standing.player();
    }

    public void erase() throws SQLException {
      tell(feature -> feature.erase(sql, player));
    }

    private void saveName(Player renamed, boolean imposed) throws SQLException {
      PlayerStore.saveName(sql, renamed, imposed);
      tell(feature -> feature.rename(sql, renamed, imposed));
    }

    private void tell(Hook hook) throws SQLException {
      for (PlayerData feature : features) {
        hook.run(feature);
      }
    }
  }
}
