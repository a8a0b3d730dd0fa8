package dev.omok.server.explorer;

import dev.omok.server.explorer.GameRows.NewGame;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Collections, and how much of them an account and the site may keep. Every call blocks. */
@Singleton
final class CollectionStore implements PlayerData {
  private static final int MAX_COLLECTIONS = 50;
  private static final int USUAL_GAMES = 20_000;

  /** On average over an account's games. One without comments takes a quarter of it. */
  private static final int BYTES_PER_GAME = 3000;

  private static final int USUAL_SITE_MIB = 4096;

  /** 59 bits, since the id is all that keeps a shared collection from strangers. */
  private static final int ID_LENGTH = 10;

  /** For one turn of the writer, or one read of a download. */
  private static final int GAMES_AT_ONCE = 200;

  private static final Duration CLEAR_EVERY = Duration.ofSeconds(10);

  private final Database database;
  private final PlayerWrites writes;
  private final Secrets secrets;
  private final InstantSource clock;
  final int maxGames;
  private final long siteBytes;

  CollectionStore(
      Database database,
      PlayerWrites writes,
      Secrets secrets,
      InstantSource clock,
      @ConfigProperty(name = "omok.collection-games") Optional<Integer> maxGames,
      @ConfigProperty(name = "omok.collections-mib") Optional<Integer> siteMib) {
    this.database = database;
    this.writes = writes;
    this.secrets = secrets;
    this.clock = clock;
    this.maxGames = maxGames.orElse(USUAL_GAMES);
    this.siteBytes = (long) siteMib.orElse(USUAL_SITE_MIB) << 20;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(CLEAR_EVERY, CLEAR_EVERY, this::clearDeleted);
  }

  /** One that is shared, or the reader's own. */
  GameCollection find(String id, Optional<String> reader) {
    return database.scan(sql -> where(sql, "id = ?", id)).join().stream()
        .filter(found -> found.shared() || reader.equals(Optional.of(found.owner().id())))
        .findFirst()
        .orElseThrow(GameCollection::unknown);
  }

  GameCollection own(String id, String owner) {
    return database.scan(sql -> own(sql, id, owner)).join();
  }

  List<GameCollection> of(String owner) {
    return database.scan(sql -> where(sql, "player_id = ?", owner)).join();
  }

  /** The owner's collection of this name, made if need be, so that an import can be repeated. */
  GameCollection named(String name, String owner) {
    return writes
        .write(
            owner,
            sql -> {
              List<GameCollection> all = where(sql, "player_id = ?", owner);
              Optional<GameCollection> known =
                  all.stream().filter(each -> each.name().equals(name)).findFirst();
              if (known.isPresent()) {
                return known.get();
              }
              if (all.size() >= MAX_COLLECTIONS) {
                throw Refused.overLimit(
                        "too-many-collections",
                        "An account may keep "
                            + MAX_COLLECTIONS
                            + " collections. Delete one first.")
                    .with("limit", MAX_COLLECTIONS);
              }
              String id = secrets.id(ID_LENGTH);
              sql.update(
                  "insert into collections (id, player_id, name, shared, games, bytes, updated_at) values (?, ?, ?, false, 0, 0, ?)",
                  id,
                  owner,
                  name,
                  clock.millis());
              return own(sql, id, owner);
            })
        .join();
  }

  /**
   * What became of some games. Those that are neither added nor without room were there already.
   */
  record Outcome(int added, int withoutRoom) {}

  /** Adds the games that are new, for as long as there is room. */
  Outcome add(String id, String owner, List<NewGame> games) {
    long siteRoom =
        siteBytes - database.scan(sql -> sum(sql, "select sum(bytes) from collections")).join();
    return writes
        .write(
            owner,
            sql -> {
              own(sql, id, owner);
              List<NewGame> missing = GameRows.missing(sql, id, games);
              long gamesLeft =
                  maxGames
                      - sum(sql, "select sum(games) from collections where player_id = ?", owner);
              long room =
                  Math.min(
                      siteRoom,
                      (long) maxGames * BYTES_PER_GAME
                          - sum(
                              sql,
                              "select sum(bytes) from collections where player_id = ?",
                              owner));
              int added = 0;
              long bytes = 0;
              while (added < Math.min(missing.size(), gamesLeft)
                  && bytes + missing.get(added).bytes() <= room) {
                bytes += missing.get(added++).bytes();
              }
              GameRows.append(sql, id, missing.subList(0, added));
              sql.update(
                  "update collections set games = games + ?, bytes = bytes + ?, updated_at = ? where id = ?",
                  added,
                  bytes,
                  clock.millis(),
                  id);
              return new Outcome(added, missing.size() - added);
            })
        .join();
  }

  boolean hasRecord(String id, NewGame game) {
    return database.scan(sql -> GameRows.hasRecord(sql, id, game)).join();
  }

  GameCollection change(String id, String owner, Optional<String> name, Optional<Boolean> shared) {
    return writes
        .evenIfBanned(
            owner,
            List.of(),
            sql -> {
              GameCollection old = own(sql, id, owner);
              if (name.isPresent() || shared.orElse(false)) {
                PlayerStore.person(sql, owner).checkMayPlay(clock.millis());
              }
              String wanted = name.orElse(old.name());
              if (!wanted.equals(old.name())
                  && !where(sql, "player_id = ? and name = ?", owner, wanted).isEmpty()) {
                throw Refused.conflict(
                    "collection-exists", "You have another collection of this name.");
              }
              sql.update(
                  "update collections set name = ?, shared = ? where id = ?",
                  wanted,
                  shared.orElse(old.shared()),
                  id);
              return own(sql, id, owner);
            })
        .join();
  }

  void delete(String id, String owner) {
    writes
        .evenIfBanned(owner, List.of(), sql -> discard(sql, "id = ?", own(sql, id, owner).id()))
        .join();
  }

  /** Each game's SGF, from this number to before that one. Memory holds a few at a time. */
  Stream<String> records(String id, int from, int to) {
    return IntStream.iterate(from, start -> start < to, start -> start + GAMES_AT_ONCE)
        .boxed()
        .flatMap(
            start -> {
              int end = Math.min(to, start + GAMES_AT_ONCE);
              List<String> some =
                  database.export(sql -> GameRows.records(sql, id, start, end)).join();
              if (some.size() < end - start) {
                throw GameCollection.unknown();
              }
              return some.stream();
            });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("collections", new CollectionExport(this, where(sql, "player_id = ?", player)));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    discard(sql, "player_id = ?", player);
  }

  /**
   * Deleting thousands of rows at once would hold up every move, so they go later, a few at a time.
   */
  private static int discard(Sql sql, String condition, String value) throws SQLException {
    return sql.update(
        "update collections set player_id = null, name = '', shared = false where " + condition,
        value);
  }

  private CompletableFuture<?> clearDeleted() {
    for (String id :
        database
            .scan(sql -> sql.texts("select id from collections where player_id is null"))
            .join()) {
      boolean more = true;
      while (more) {
        more =
            database
                .write(
                    List.of("collection " + id), sql -> GameRows.dropLast(sql, id, GAMES_AT_ONCE))
                .join();
      }
      database.write(sql -> sql.update("delete from collections where id = ?", id)).join();
    }
    return CompletableFuture.completedFuture(null);
  }

  private static GameCollection own(Sql sql, String id, String owner) throws SQLException {
    return where(sql, "id = ? and player_id = ?", id, owner).stream()
        .findFirst()
        .orElseThrow(GameCollection::unknown);
  }

  /** Those of one owner that have not been deleted, by name. */
  private static List<GameCollection> where(Sql sql, String condition, Object... values)
      throws SQLException {
    String rows = " from collections where player_id is not null and " + condition;
    Function<String, Player> owners =
        PlayerStore.lookUp(sql, sql.texts("select player_id" + rows, values).stream());
    return sql.list(
        "select id, name, player_id, shared, games, updated_at" + rows + " order by name",
        row ->
            new GameCollection(
                row.getString("id"),
                row.getString("name"),
                owners.apply(row.getString("player_id")),
                row.getBoolean("shared"),
                row.getInt("games"),
                Instant.ofEpochMilli(row.getLong("updated_at"))),
        values);
  }

  private static long sum(Sql sql, String query, Object... values) throws SQLException {
    return sql.first(query, row -> row.getLong(1), values).orElseThrow();
  }
}
