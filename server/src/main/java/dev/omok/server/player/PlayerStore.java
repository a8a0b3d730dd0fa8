package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Players and their names. It erases last, so that other features can still see who it was. */
@Singleton
@Priority(-1)
public final class PlayerStore implements PlayerData {
  /** The topic of the signal that the player with its id has a new name. */
  public static final String RENAMED = "renamed";

  private static final int IDS_PER_QUERY = 16;

  private final Database database;

  public PlayerStore(Database database) {
    this.database = database;
  }

  /** Reads some players inside the caller's transaction, and gives each by its id. */
  public static Function<String, Player> lookUp(Sql sql, Stream<String> ids) throws SQLException {
    Map<String, Standing> found = standings(sql, ids);
    return id ->
        Optional.ofNullable(found.get(id))
            .map(Standing::player)
            .orElseGet(() -> new Player(id, ""));
  }

  public static Map<String, Standing> standings(Sql sql, Stream<String> ids) throws SQLException {
    List<String> wanted = ids.distinct().toList();
    Map<String, Standing> found = new HashMap<>();
    for (int from = 0; from < wanted.size(); from += IDS_PER_QUERY) {
      // Padded to one length, so that the statement is prepared once.
      Object[] some =
          Arrays.copyOf(
              wanted.subList(from, Math.min(from + IDS_PER_QUERY, wanted.size())).toArray(),
              IDS_PER_QUERY);
      Arrays.fill(some, Math.min(IDS_PER_QUERY, wanted.size() - from), IDS_PER_QUERY, "");
      sql.list(
              "select * from players where id in (?" + ", ?".repeat(IDS_PER_QUERY - 1) + ")",
              Standing::read,
              some)
          .forEach(standing -> found.put(standing.player().id(), standing));
    }
    return found;
  }

  /** How many guests and accounts there are. It reads them all. */
  public static long count(Sql sql) throws SQLException {
    String people = "select count(*) from players where name <> '' and id not like 'computer-%'";
    return sql.first(people, row -> row.getLong(1)).orElseThrow();
  }

  /** A player who has not been erased. */
  public static Optional<Standing> find(Sql sql, String id) throws SQLException {
    return sql.first("select * from players where id = ? and name <> ''", Standing::read, id);
  }

  /** Refuses an id that is unknown, erased or the computer's. */
  public static Standing person(Sql sql, String id) throws SQLException {
    return find(sql, id)
        .filter(found -> Player.computerLevel(id).isEmpty())
        .orElseThrow(() -> Refused.notFound("There is no player with this id."));
  }

  public static Optional<Standing> byUsername(Sql sql, String name) throws SQLException {
    return sql.first(
        "select * from players where name_key = ?", Standing::read, PlayerNames.key(name));
  }

  /** The same, or else the account that the operator took this name from. */
  public static Optional<Standing> byKnownName(Sql sql, String name) throws SQLException {
    Optional<Standing> current = byUsername(sql, name);
    return current.isPresent() ? current : HeldNames.formerHolder(sql, name);
  }

  /** Refuses a name that no account has. */
  public CompletableFuture<Player> account(String username) {
    return database
        .read(sql -> byUsername(sql, username))
        .thenApply(
            found ->
                found
                    .orElseThrow(() -> Refused.notFound("There is no account with this name."))
                    .player());
  }

  /** Adds a player. {@link SessionStore#welcome} checks the name first. */
  public static Player save(Sql sql, Player player) throws SQLException {
    sql.update(
        "insert into players (id, name, name_key, bot) values (?, ?, ?, ?)",
        player.id(),
        player.name(),
        keyOf(player),
        player.bot());
    if (player.hasAccount()) {
      HeldNames.hold(sql, player);
    }
    return player;
  }

  /** Whether the player has yet to read that the operator has changed their name. */
  Boolean isRenamed(String player) {
    return database
        .read(
            sql -> !sql.texts("select id from players where id = ? and renamed", player).isEmpty())
        .join();
  }

  void dismissRenamed(String player) {
    database
        .write(
            List.of(PlayerWrites.lockOn(player)),
            sql -> sql.update("update players set renamed = false where id = ?", player))
        .join();
  }

  static void saveName(Sql sql, Player player, boolean imposed) throws SQLException {
    sql.update(
        "update players set name = ?, name_key = ?, bot = ?, renamed = ? where id = ?",
        player.name(),
        keyOf(player),
        player.bot(),
        imposed,
        player.id());
    if (player.hasAccount()) {
      HeldNames.hold(sql, player);
    }
    sql.broadcast(new Signal(RENAMED, player.id(), 0));
    sql.broadcast(SocketLogins.lookAgainAt(player.id()));
  }

  private static @Nullable String keyOf(Player player) {
    return player.hasAccount() ? PlayerNames.key(player.name()) : null;
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("player", person(sql, player).player());
  }

  /** The row stays, since the opponents keep their games. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update(
        "update players set name = '', name_key = null, bot = false, renamed = false where id = ?",
        player);
    ErasedPlayers.forgetUnlessKept(sql, player);
    sql.broadcast(new Signal(RENAMED, player, 0));
  }
}
