package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Game;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Json;
import dev.omok.server.http.Page;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.GameStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.tournament.TournamentJson.Heading;
import dev.omok.server.work.Chores;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What there is to see of tournaments. A whole field asks for the same things at once, so each is
 * read once a second at most.
 */
@Singleton
@RegisterForReflection
final class TournamentViews {
  static final String OF_PLAYER =
      """
      select * from tournaments where id in (select id from tournaments where organiser_id = ?
        union select tournament_id from entrants where player_id = ?)
      order by dated_at desc, id limit ? offset ?
      """;

  private static final Duration KEPT_FOR = Duration.ofSeconds(1);

  /** A game as a small board shows it. */
  record LiveBoard(
      int round,
      int board,
      String gameId,
      ByColor<String> players,
      List<@Nullable Point> moves,
      Optional<Color> turn) {}

  private final Database database;
  private final TournamentStore store;
  private final Scorekeeper scores;
  private final GameStore games;
  private final Map<String, CompletableFuture<byte[]>> tournaments = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<List<LiveBoard>>> boards = new ConcurrentHashMap<>();

  TournamentViews(Database database, TournamentStore store, Scorekeeper scores, GameStore games) {
    this.database = database;
    this.store = store;
    this.scores = scores;
    this.games = games;
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    var unused =
        chores.every(
            KEPT_FOR,
            () -> {
              tournaments.clear();
              boards.clear();
              return completedFuture(null);
            });
  }

  /**
   * The tournament with every result so far, or a 204 if it is still at the version that the caller
   * knows.
   */
  CompletableFuture<Response> show(String id, int knownVersion) {
    return scores
        .catchUp()
        .thenCompose(done -> store.find(id))
        .thenCompose(
            tournament ->
                tournament.version() == knownVersion
                    ? completedFuture(Json.done(null))
                    : tournaments
                        .computeIfAbsent(
                            id + " " + tournament.version(),
                            key -> whole(id).thenApply(Json::bytes))
                        .thenApply(json -> Response.ok(json, "application/json").build()));
  }

  CompletableFuture<Response> show(String id) {
    return show(id, 0);
  }

  CompletableFuture<TournamentJson> whole(String id) {
    return database.scan(
        sql -> {
          Ledger ledger = TournamentStore.ledger(sql, id);
          Stream<String> people =
              Stream.concat(
                  Stream.of(ledger.tournament().organiser()),
                  ledger.entrants().stream().map(Entrant::id));
          return TournamentJson.of(ledger, PlayerStore.lookUp(sql, people));
        });
  }

  /** The games of the latest round. */
  CompletableFuture<List<LiveBoard>> boards(String id, Page page) {
    return store
        .find(id)
        .thenCompose(
            tournament ->
                boards.computeIfAbsent(
                    id + " " + tournament.round() + " " + page.number(),
                    key -> database.scan(sql -> boards(sql, tournament, page))));
  }

  CompletableFuture<List<Heading>> listed(Page page) {
    return list(
        "select * from tournaments where listed order by dated_at desc, id limit ? offset ?",
        page.limit(),
        page.offset());
  }

  /** Those that a player organises or has entered. */
  CompletableFuture<List<Heading>> of(String player, Page page) {
    return list(OF_PLAYER, player, player, page.limit(), page.offset());
  }

  /** Writes every game, round by round. It blocks, and reads one game at a time. */
  void writeSgf(Ledger ledger, OutputStream file) throws IOException {
    String event = ledger.tournament().plan().name();
    for (Fixture fixture : ledger.started()) {
      String gameId = fixture.gameId();
      if (gameId != null) {
        file.write(database.scan(sql -> games.sgf(sql, gameId, event, fixture.round())).join());
      }
    }
  }

  private List<LiveBoard> boards(Sql sql, Tournament tournament, Page page) throws SQLException {
    List<LiveBoard> live = new ArrayList<>();
    for (Fixture fixture :
        sql.list(
            "select * from pairings where tournament_id = ? and round = ? and game_id is not null order by board limit ? offset ?",
            TournamentStore::fixture,
            tournament.id(),
            tournament.round(),
            page.limit(),
            page.offset())) {
      String gameId = requireNonNull(fixture.gameId());
      Game game = GameStore.read(sql, gameId);
      live.add(
          new LiveBoard(
              fixture.round(),
              fixture.board(),
              gameId,
              ByColor.of(seat -> game.player(seat).orElseThrow()),
              game.moves(),
              game.turn()));
    }
    return live;
  }

  private CompletableFuture<List<Heading>> list(String query, Object... values) {
    return database.scan(
        sql -> {
          List<Tournament> found = sql.list(query, TournamentStore::read, values);
          Function<String, Player> organisers =
              PlayerStore.lookUp(sql, found.stream().map(Tournament::organiser));
          List<Heading> headings = new ArrayList<>();
          for (Tournament one : found) {
            int players =
                sql.first(
                        "select count(*) from entrants where tournament_id = ?",
                        row -> row.getInt(1),
                        one.id())
                    .orElseThrow();
            headings.add(Heading.of(one, organisers.apply(one.organiser()), players));
          }
          return headings;
        });
  }
}
