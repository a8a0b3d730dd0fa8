package dev.omok.server.study;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Page;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Studies. Each change names the version that it was made on, so that none overwrites another. */
@Singleton
final class StudyStore implements PlayerData {
  private static final int MAX_STUDIES = 200;
  private static final int MAX_CHARACTERS_IN_ALL = 10_000_000;
  private static final String HEADING = "id, version, name, player_id, updated_at";

  private final Database database;
  private final InstantSource clock;

  StudyStore(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  CompletableFuture<Study.Whole> load(String id) {
    return database.scan(sql -> find(sql, id).orElseThrow(Study::unknown));
  }

  /** A player's studies, the last saved first. */
  CompletableFuture<List<Study>> of(Player owner, Page page) {
    String query =
        "select "
            + HEADING
            + " from studies where player_id = ? order by updated_at desc, id limit ? offset ?";
    return database.scan(
        sql ->
            sql.list(query, row -> heading(row, owner), owner.id(), page.limit(), page.offset()));
  }

  /** Makes a study. If one has this id already, this is a repeat of the request that made it. */
  CompletableFuture<Study> create(String id, Player owner, String name, String sgf) {
    return database.write(
        List.of(lockOn(owner.id())),
        sql -> {
          Optional<Study.Whole> made = find(sql, id);
          if (made.isPresent()) {
            return replace(sql, made.get(), 1, name, sgf);
          }
          checkRoom(sql, owner, id, sgf);
          Instant now = Instant.ofEpochMilli(clock.millis());
          sql.update(
              "insert into studies (id, player_id, name, version, characters, updated_at, sgf) values (?, ?, ?, 1, ?, ?, ?)",
              id,
              owner.id(),
              name,
              sgf.length(),
              now.toEpochMilli(),
              sgf);
          return new Study(id, 1, name, owner, now);
        });
  }

  CompletableFuture<Study> update(
      String id, Player owner, int version, Optional<String> name, String sgf) {
    return database.write(
        List.of(lockOn(owner.id())),
        sql -> {
          Study.Whole stored = owned(sql, id, owner);
          return replace(sql, stored, version, name.orElse(stored.study().name()), sgf);
        });
  }

  CompletableFuture<?> delete(String id, Player owner) {
    return database.write(
        List.of(lockOn(owner.id())),
        sql -> sql.update("delete from studies where id = ?", owned(sql, id, owner).study().id()));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    List<Study.Whole> studies = new ArrayList<>();
    for (String id : sql.texts("select id from studies where player_id = ? order by id", player)) {
      find(sql, id).ifPresent(studies::add);
    }
    return Map.of("studies", studies);
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from studies where player_id = ?", player);
  }

  /**
   * Saving what is there already changes nothing, so a save whose answer was lost can be resent.
   */
  private Study replace(Sql sql, Study.Whole stored, int version, String name, String sgf)
      throws SQLException {
    Study old = stored.study();
    if (old.name().equals(name) && stored.sgf().equals(sgf)) {
      return old;
    }
    if (old.version() != version) {
      throw new Problem(
              409,
              "stale-version",
              "This study has been saved elsewhere since version %d. Save yours as a new study, or on version %d to replace that one."
                  .formatted(version, old.version()))
          .with("version", old.version());
    }
    checkRoom(sql, old.owner(), old.id(), sgf);
    Instant now = Instant.ofEpochMilli(clock.millis());
    sql.update(
        "update studies set name = ?, version = ?, characters = ?, updated_at = ?, sgf = ? where id = ?",
        name,
        version + 1,
        sgf.length(),
        now.toEpochMilli(),
        sgf,
        old.id());
    return new Study(old.id(), version + 1, name, old.owner(), now);
  }

  private static void checkRoom(Sql sql, Player owner, String id, String sgf) throws SQLException {
    List<Integer> others =
        sql.list(
            "select characters from studies where player_id = ? and id <> ?",
            row -> row.getInt(1),
            owner.id(),
            id);
    long characters = sgf.length() + others.stream().mapToLong(size -> size).sum();
    if (others.size() >= MAX_STUDIES || characters > MAX_CHARACTERS_IN_ALL) {
      throw new Problem(
          429,
          "too-many-studies",
          "A player may keep %d studies, of %d characters of SGF in all. Delete one first."
              .formatted(MAX_STUDIES, MAX_CHARACTERS_IN_ALL));
    }
  }

  private static Study.Whole owned(Sql sql, String id, Player caller) throws SQLException {
    Study.Whole stored = find(sql, id).orElseThrow(Study::unknown);
    if (!stored.study().owner().id().equals(caller.id())) {
      throw new Problem(
          403, "not-yours", "Only its owner can change a study. Save a copy of your own.");
    }
    return stored;
  }

  private static Optional<Study.Whole> find(Sql sql, String id) throws SQLException {
    if (!id.matches("[A-Za-z0-9]+")) {
      return Optional.empty();
    }
    List<String> owner = sql.texts("select player_id from studies where id = ?", id);
    Function<String, Player> players = PlayerStore.lookUp(sql, owner.stream());
    return sql.first(
        "select " + HEADING + ", sgf from studies where id = ?",
        row ->
            new Study.Whole(
                heading(row, players.apply(row.getString("player_id"))), row.getString("sgf")),
        id);
  }

  private static Study heading(ResultSet row, Player owner) throws SQLException {
    Instant updatedAt = Instant.ofEpochMilli(row.getLong("updated_at"));
    return new Study(
        row.getString("id"), row.getInt("version"), row.getString("name"), owner, updatedAt);
  }

  private static String lockOn(String player) {
    return "studies " + player;
  }
}
