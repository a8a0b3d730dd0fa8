package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.engine.GameReviewer;
import dev.omok.core.engine.Position;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Reviews, whole or in part, under a hash of their moves. They name no player and no game. */
@Singleton
final class ReviewStore {
  /** About 200 MB. The oldest make room, and are worked out again if they are wanted. */
  private static final int MAX_REVIEWS = 50_000;

  private static final Duration TRIM_EVERY = Duration.ofMinutes(1);

  private final Database database;
  private final InstantSource clock;

  ReviewStore(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  /** It holds the reviewer's version, so what an older reviewer has stored is never read. */
  static String idOf(GameExcerpt game) {
    StringBuilder text =
        new StringBuilder(
            GameReviewer.VERSION
                + " "
                + game.settings().openingStones()
                + " "
                + game.settings().players()
                + " "
                + game.positions().get(0).rule());
    for (Position position : game.positions()) {
      text.append(position.turn().number());
      for (int row = 1; row <= position.board().rows(); row++) {
        text.append(' ').append(position.board().bits(row));
      }
      text.append('\n');
    }
    return Secrets.hash(text.toString());
  }

  /** The review as it was left, or a new one. */
  CompletableFuture<GameReviewer> load(String id, GameExcerpt game) {
    return database
        .scan(sql -> sql.texts("select findings from reviews where id = ?", id))
        .thenApply(
            kept ->
                kept.isEmpty()
                    ? new GameReviewer(game.positions(), game.settings())
                    : GameReviewer.resume(game.positions(), game.settings(), kept.get(0)));
  }

  /** Keeps a review, unless another node has got further with it. */
  CompletableFuture<?> save(String id, GameReviewer reviewer) {
    String findings = reviewer.save();
    double progress = reviewer.review().progress();
    String upsert =
        """
        insert into reviews (id, findings, progress, saved_at) values (?, ?, ?, ?)
        on conflict (id) do update
        set findings = excluded.findings, progress = excluded.progress, saved_at = excluded.saved_at
        where reviews.progress <= excluded.progress
        """;
    return database.write(
        List.of("review " + id), sql -> sql.update(upsert, id, findings, progress, clock.millis()));
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(TRIM_EVERY, this::trim);
  }

  private CompletableFuture<?> trim() {
    String surplus = "select id from reviews order by saved_at desc limit 1000 offset ?";
    return database
        .scan(sql -> sql.texts(surplus, MAX_REVIEWS).stream().sorted().toList())
        .thenCompose(
            ids ->
                ids.isEmpty()
                    ? completedFuture(new int[0])
                    : database.write(
                        sql ->
                            sql.updateEach(
                                "delete from reviews where id = ?", ids, id -> new Object[] {id})));
  }
}
