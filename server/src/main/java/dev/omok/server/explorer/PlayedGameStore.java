package dev.omok.server.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Color;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.ScoredGame;
import dev.omok.core.game.Game;
import dev.omok.server.explorer.GameRows.NewGame;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.store.Endings;
import dev.omok.server.play.store.FinishedGame;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Standing;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps this server's finished games in the explorer: each among its players' own, and a public one
 * between people among the site's. Adding a game again changes nothing, so any node may do it.
 */
@Singleton
final class PlayedGameStore implements PlayerData {
  @Produces static final Endings ENDINGS = new Endings("explorer", PlayedGameStore::counts);

  private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

  /** Their rows are written in one turn of the writer, which moves wait for. */
  private static final int GAMES_PER_TURN = 25;

  private interface BookKeeping {
    void run(Sql sql) throws SQLException;
  }

  private final Database database;
  private volatile boolean stopped;
  private boolean olderAreLeft = true;

  PlayedGameStore(Database database) {
    this.database = database;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(LOOK_EVERY, LOOK_EVERY, this::catchUp);
  }

  void stop(@Observes @Priority(0) ShutdownEvent event) {
    stopped = true;
  }

  Source source(String id) {
    return new Source(id, database.scan(sql -> GameRows.count(sql, id)).join(), false);
  }

  /** The games are in the export already. */
  @Override
  public Map<String, Object> export(Sql sql, String player) {
    return Map.of();
  }

  /** Other sources hold only the player's id, which no longer has a name. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    GameRows.dropLast(sql, Source.ofPlayer(player), Integer.MAX_VALUE);
  }

  @Override
  public List<String> keys() {
    return List.of(ENDINGS.feature());
  }

  private CompletableFuture<?> catchUp() {
    boolean more = true;
    while (more && !stopped) {
      boolean newer = addJustEnded();
      olderAreLeft = olderAreLeft && addOlder();
      more = newer || olderAreLeft;
    }
    return CompletableFuture.completedFuture(null);
  }

  private boolean addJustEnded() {
    List<String> ids = database.export(sql -> ENDINGS.peek(sql, GAMES_PER_TURN)).join();
    if (!ids.isEmpty()) {
      add(ids, sql -> ENDINGS.remove(sql, ids));
    }
    return ids.size() == GAMES_PER_TURN;
  }

  /** Those that were stored before there was an explorer. */
  private boolean addOlder() {
    List<String> after =
        database.export(sql -> sql.texts("select after_id from explorer_backfill")).join();
    if (after.isEmpty()) {
      return false;
    }
    List<String> ids =
        database.export(sql -> FinishedGame.idsAfter(sql, after.get(0), GAMES_PER_TURN)).join();
    if (ids.isEmpty()) {
      database.write(sql -> sql.update("delete from explorer_backfill")).join();
    } else {
      add(
          ids,
          sql -> sql.update("update explorer_backfill set after_id = ?", ids.get(ids.size() - 1)));
    }
    return true;
  }

  private void add(List<String> ids, BookKeeping done) {
    List<FinishedGame> games =
        database.export(sql -> FinishedGame.read(sql, ids)).join().stream()
            .filter(each -> counts(each.game()))
            .toList();
    List<NewGame> rows = games.stream().map(PlayedGameStore::row).toList();
    database
        .write(
            keys(),
            sql -> {
              for (var source : bySource(sql, games, rows).entrySet()) {
                GameRows.append(
                    sql,
                    source.getKey(),
                    GameRows.missing(sql, source.getKey(), source.getValue()));
              }
              done.run(sql);
              return ids;
            })
        .join();
  }

  private static Map<String, List<NewGame>> bySource(
      Sql sql, List<FinishedGame> games, List<NewGame> rows) throws SQLException {
    Map<String, Standing> present =
        PlayerStore.standings(sql, games.stream().flatMap(each -> each.game().players().stream()));
    Map<String, List<NewGame>> sources = new HashMap<>();
    for (int i = 0; i < games.size(); i++) {
      List<String> ids = new ArrayList<>();
      boolean betweenPeople = true;
      for (String player : games.get(i).game().players()) {
        Standing standing = present.get(player);
        boolean computer = Player.computerLevel(player).isPresent();
        betweenPeople &= !computer && (standing == null || !standing.player().bot());
        if (!computer && standing != null && !standing.player().name().isEmpty()) {
          ids.add(Source.ofPlayer(player));
        }
      }
      if (betweenPeople && games.get(i).isPublic()) {
        ids.add(Source.SITE);
      }
      for (String id : ids) {
        sources.computeIfAbsent(id, none -> new ArrayList<>()).add(rows.get(i));
      }
    }
    return sources;
  }

  private static boolean counts(Game game) {
    return !game.moves().isEmpty() && FinishedGame.resultOf(game) != null;
  }

  private static NewGame row(FinishedGame finished) {
    Game game = finished.game();
    String date = LocalDate.ofInstant(finished.createdAt(), ZoneOffset.UTC).toString();
    GameRecord record =
        GameRecord.of(game.settings().size(), game.settings().rule(), game.moves())
            .withNames(game.player(Color.BLACK).orElse(null), game.player(Color.WHITE).orElse(null))
            .withInfo(new GameInfo(date, null, null, null, null, null))
            .withResult(FinishedGame.resultOf(game));
    long fingerprint =
        UUID.nameUUIDFromBytes(finished.id().getBytes(UTF_8)).getLeastSignificantBits();
    return new NewGame(fingerprint, IndexedGame.of(ScoredGame.of(record), finished.id()), null, 0);
  }
}
