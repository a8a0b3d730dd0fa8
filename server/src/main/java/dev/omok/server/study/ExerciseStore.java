package dev.omok.server.study;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Exercises, and who has finished each. Only its owner may read that list. */
@Singleton
final class ExerciseStore implements PlayerData {
  /** A large school. */
  private static final int MAX_FINISHERS = 2000;

  record Finisher(Player player, int mistakes, Instant finishedAt) {}

  /** A finisher's row, as their own export has it. */
  @RegisterForReflection
  record FinishedExercise(String studyId, int mistakes, Instant finishedAt) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource clock;

  ExerciseStore(Database database, PlayerWrites writes, InstantSource clock) {
    this.database = database;
    this.writes = writes;
    this.clock = clock;
  }

  /** Another colour or start is another exercise, which nobody has finished yet. */
  CompletableFuture<Exercise> set(String id, Player owner, Exercise exercise) {
    return writes.write(
        owner.id(),
        sql -> {
          if (!exercise.equals(StudyStore.owned(sql, id, owner).exercise())) {
            sql.update("delete from exercises where study_id = ?", id);
            sql.update(
                "insert into exercises (study_id, color, ply) values (?, ?, ?)",
                id,
                exercise.color(),
                exercise.ply());
          }
          return exercise;
        });
  }

  CompletableFuture<?> end(String id, Player owner) {
    return writes.evenIfBanned(
        owner.id(),
        List.of(),
        sql -> {
          StudyStore.owned(sql, id, owner);
          return sql.update("delete from exercises where study_id = ?", id);
        });
  }

  /** Only the first time counts, so a repeat changes nothing. An owner's own try is not listed. */
  CompletableFuture<?> finish(String id, Player pupil, int mistakes) {
    return writes.write(pupil.id(), sql -> add(sql, id, pupil.id(), mistakes));
  }

  /** The first to finish comes first. */
  CompletableFuture<List<Finisher>> finishers(String id, Player owner, Page page) {
    return database.scan(
        sql -> {
          StudyStore.owned(sql, id, owner);
          List<Finisher> rows =
              sql.list(
                  "select player_id, mistakes, finished_at from finishers where study_id = ? order by finished_at, player_id limit ? offset ?",
                  row ->
                      new Finisher(
                          new Player(row.getString(1), ""),
                          row.getInt(2),
                          Instant.ofEpochMilli(row.getLong(3))),
                  id,
                  page.limit(),
                  page.offset());
          Function<String, Player> players =
              PlayerStore.lookUp(sql, rows.stream().map(row -> row.player().id()));
          return rows.stream()
              .map(
                  row ->
                      new Finisher(
                          players.apply(row.player().id()), row.mistakes(), row.finishedAt()))
              .toList();
        });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "finishedExercises",
        sql.list(
            "select study_id, mistakes, finished_at from finishers where player_id = ? order by finished_at",
            row ->
                new FinishedExercise(
                    row.getString(1), row.getInt(2), Instant.ofEpochMilli(row.getLong(3))),
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from finishers where player_id = ?", player);
  }

  /** Each leaves the other's lists. */
  @Override
  public void block(Sql sql, String player, String blocked) throws SQLException {
    String leave =
        "delete from finishers where player_id = ? and study_id in (select id from studies where player_id = ?)";
    sql.update(leave, player, blocked);
    sql.update(leave, blocked, player);
  }

  private boolean add(Sql sql, String id, String pupil, int mistakes) throws SQLException {
    String owner = exercise(sql, id).owner().id();
    if (owner.equals(pupil)) {
      return false;
    }
    BlockStore.checkMayMeet(sql, pupil, owner);
    String others = "select count(*) from finishers where study_id = ? and player_id <> ?";
    if (sql.first(others, row -> row.getInt(1), id, pupil).orElseThrow() >= MAX_FINISHERS) {
      throw Refused.conflict(
              "too-many-finishers", "An exercise lists up to " + MAX_FINISHERS + " pupils.")
          .with("limit", MAX_FINISHERS);
    }
    return sql.update(
            "insert into finishers (study_id, player_id, mistakes, finished_at) values (?, ?, ?, ?) on conflict do nothing",
            id,
            pupil,
            mistakes,
            clock.millis())
        > 0;
  }

  private static Study exercise(Sql sql, String id) throws SQLException {
    Study study = StudyStore.heading(sql, id).orElseThrow(Study::unknown);
    if (study.exercise() == null) {
      throw Refused.conflict("not-an-exercise", "This study is not set as an exercise.");
    }
    return study;
  }
}
