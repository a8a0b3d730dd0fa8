package dev.omok.server.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Color;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Studies. Each change names the version that it was made on, so that none overwrites another. */
@Singleton
final class StudyStore implements PlayerData {
  private static final String HEADING = "id, version, name, player_id, updated_at, color, ply";
  private static final String TABLES = " from studies left join exercises on study_id = id";

  /** A tree that is about to be saved, and the address that it comes from. */
  record Draft(String sgf, int bytes, String address) {
    Draft(String sgf, String address) {
      this(Sql.storable(sgf), sgf.getBytes(UTF_8).length, address);
    }
  }

  private interface Save {
    Study run(Sql sql, long bytesInAll) throws SQLException;
  }

  private final Database database;
  private final PlayerWrites writes;
  private final StudySpace space;
  private final InstantSource clock;

  StudyStore(Database database, PlayerWrites writes, StudySpace space, InstantSource clock) {
    this.database = database;
    this.writes = writes;
    this.space = space;
    this.clock = clock;
  }

  CompletableFuture<Study.Whole> load(String id) {
    return database.scan(sql -> find(sql, id).orElseThrow(Study::unknown));
  }

  CompletableFuture<Study> heading(String id) {
    return database.scan(sql -> heading(sql, id).orElseThrow(Study::unknown));
  }

  /** A player's studies, the last saved first. */
  CompletableFuture<List<Study>> of(Player owner, Page page) {
    String query =
        "select "
            + HEADING
            + TABLES
            + " where player_id = ? order by updated_at desc, id limit ? offset ?";
    return database.scan(
        sql ->
            sql.list(query, row -> heading(row, owner), owner.id(), page.limit(), page.offset()));
  }

  /** Makes a study. If one has this id already, this is a repeat of the request that made it. */
  CompletableFuture<Study> create(String id, Player owner, String name, Draft draft) {
    return save(
        owner,
        (sql, bytesInAll) -> {
          Optional<Study.Whole> made = find(sql, id);
          if (made.isPresent()) {
            return replace(sql, made.get(), 1, name, draft, bytesInAll);
          }
          String group = StudySpace.groupOf(draft.address());
          space.checkCount(sql, owner);
          space.checkGrowth(sql, owner, group, bytesInAll, draft.bytes());
          Instant now = Instant.ofEpochMilli(clock.millis());
          sql.update(
              "insert into studies (id, player_id, name, version, bytes, updated_at, sgf, address_group) values (?, ?, ?, 1, ?, ?, ?, ?)",
              id,
              owner.id(),
              name,
              draft.bytes(),
              now.toEpochMilli(),
              draft.sgf(),
              group);
          return new Study(id, 1, name, owner, now, null);
        });
  }

  CompletableFuture<Study> update(
      String id, Player owner, int version, Optional<String> name, Draft draft) {
    return save(
        owner,
        (sql, bytesInAll) -> {
          Study.Whole stored = find(sql, id).orElseThrow(Study::unknown);
          checkOwner(stored.study(), owner);
          return replace(
              sql, stored, version, name.orElse(stored.study().name()), draft, bytesInAll);
        });
  }

  CompletableFuture<?> delete(String id, Player owner) {
    return writes.evenIfBanned(
        owner.id(),
        List.of(),
        sql -> {
          owned(sql, id, owner);
          return sql.update("delete from studies where id = ?", id);
        });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    List<String> ids = sql.texts("select id from studies where player_id = ? order by id", player);
    return Map.of("studies", new StudyExport(database, ids));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from studies where player_id = ?", player);
  }

  private CompletableFuture<Study> save(Player owner, Save save) {
    return database
        .scan(StudySpace::bytesInAll)
        .thenCompose(bytesInAll -> writes.write(owner.id(), sql -> save.run(sql, bytesInAll)));
  }

  /**
   * Saving what is there already changes nothing, so a save whose answer was lost can be resent.
   */
  private Study replace(
      Sql sql, Study.Whole stored, int version, String name, Draft draft, long bytesInAll)
      throws SQLException {
    Study old = stored.study();
    if (old.name().equals(name) && stored.sgf().equals(draft.sgf())) {
      return old;
    }
    if (old.version() != version) {
      throw Refused.conflict(
              "stale-version",
              String.format(
                  Locale.ROOT,
                  "This study has been saved elsewhere since version %d. Save yours as a new study, or on version %d to replace that one.",
                  version,
                  old.version()))
          .with("version", old.version());
    }
    String group = StudySpace.groupOf(draft.address());
    int growth = draft.bytes() - stored.sgf().getBytes(UTF_8).length;
    space.checkGrowth(sql, old.owner(), group, bytesInAll, growth);
    Instant now = Instant.ofEpochMilli(clock.millis());
    sql.update(
        "update studies set name = ?, version = ?, bytes = ?, updated_at = ?, sgf = ?, address_group = ? where id = ?",
        name,
        version + 1,
        draft.bytes(),
        now.toEpochMilli(),
        draft.sgf(),
        group,
        old.id());
    return new Study(old.id(), version + 1, name, old.owner(), now, old.exercise());
  }

  /** The heading of a study, or a refusal unless it is the caller's. */
  static Study owned(Sql sql, String id, Player caller) throws SQLException {
    Study study = heading(sql, id).orElseThrow(Study::unknown);
    checkOwner(study, caller);
    return study;
  }

  private static void checkOwner(Study study, Player caller) {
    if (!study.owner().id().equals(caller.id())) {
      throw Refused.forbidden(
          "not-yours", "Only its owner can change a study. Save a copy of your own.");
    }
  }

  static Optional<Study> heading(Sql sql, String id) throws SQLException {
    return find(sql, id, "''").map(Study.Whole::study);
  }

  private static Optional<Study.Whole> find(Sql sql, String id) throws SQLException {
    return find(sql, id, "sgf");
  }

  private static Optional<Study.Whole> find(Sql sql, String id, String tree) throws SQLException {

    List<String> owner = sql.texts("select player_id from studies where id = ?", id);
    Function<String, Player> players = PlayerStore.lookUp(sql, owner.stream());
    return sql.first(
        "select " + HEADING + ", " + tree + " as tree" + TABLES + " where id = ?",
        row ->
            new Study.Whole(
                heading(row, players.apply(row.getString("player_id"))), row.getString("tree")),
        id);
  }

  private static Study heading(ResultSet row, Player owner) throws SQLException {
    Instant updatedAt = Instant.ofEpochMilli(row.getLong("updated_at"));
    Optional<Color> color = Sql.named(row, "color", Color.class);
    Exercise exercise = color.isEmpty() ? null : new Exercise(color.get(), row.getInt("ply"));
    return new Study(
        row.getString("id"),
        row.getInt("version"),
        row.getString("name"),
        owner,
        updatedAt,
        exercise);
  }
}
