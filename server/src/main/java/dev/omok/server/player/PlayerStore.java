package dev.omok.server.player;

import dev.omok.server.db.Database;
import dev.omok.server.db.Signal;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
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

  /** A player who has not been erased. */
  public static Optional<Standing> find(Sql sql, String id) throws SQLException {
    return sql.first(
        "select * from players where id = ? and name <> ''", Standing::read, id.replace("\0", ""));
  }

  /** A person who has not been erased, or a 404. */
  public static Standing person(Sql sql, String id) throws SQLException {
    return find(sql, id)
        .filter(found -> Player.computerLevel(id).isEmpty())
        .orElseThrow(() -> Problem.notFound("There is no player with this id."));
  }

  public static Optional<Standing> byUsername(Sql sql, String name) throws SQLException {
    return sql.first(
        "select * from players where name_key = ?", Standing::read, PlayerNames.key(name));
  }

  /** The account with this name, or a 404. */
  public CompletableFuture<Player> account(String username) {
    return database
        .read(sql -> byUsername(sql, username))
        .thenApply(
            found ->
                found
                    .orElseThrow(() -> Problem.notFound("There is no account with this name."))
                    .player());
  }

  /** Adds a player, or gives one a new name, and tells every node. */
  public static Player save(Sql sql, Player player) throws SQLException {
    Optional<Standing> namesake = byUsername(sql, player.name());
    if (namesake.isPresent() && !namesake.get().player().id().equals(player.id())) {
      throw player.hasAccount()
          ? usernameTaken()
          : new Problem(409, "name-taken", "An account has this name. Choose another.");
    }
    String key = player.hasAccount() ? PlayerNames.key(player.name()) : null;
    // An account is never made a guest again, even by a request that began before its sign-up.
    String change =
        "update players set name = ?, name_key = ?, bot = ? where id = ?"
            + (key == null ? " and name_key is null" : "");
    if (sql.update(change, player.name(), key, player.bot(), player.id()) > 0) {
      sql.broadcast(new Signal(RENAMED, player.id(), 0));
    } else {
      sql.update(
          "insert into players (name, name_key, bot, id) values (?, ?, ?, ?)",
          player.name(),
          key,
          player.bot(),
          player.id());
    }
    return player;
  }

  /** The key to hold while {@link #save} gives an account this name. */
  public static String lockOn(String username) {
    return "username " + PlayerNames.key(username);
  }

  public static Problem usernameTaken() {
    return new Problem(409, "username-taken", "This username is taken. Choose another.");
  }

  CompletableFuture<Player> save(Player player) {
    return database.write(sql -> save(sql, player));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("player", person(sql, player).player());
  }

  /** The row stays, since the opponents keep their games. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("update players set name = '', name_key = null, bot = false where id = ?", player);
    sql.broadcast(new Signal(RENAMED, player, 0));
  }
}
