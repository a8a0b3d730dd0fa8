package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Game;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.socket.Connection;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.work.CoalescingTask;
import dev.omok.server.play.store.GameStore;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The sockets that follow one tournament on this node. The tournament and its boards are read once
 * for all of them, and only what has changed is sent.
 */
final class TournamentAudience {
  @RegisterForReflection
  record StateMessage(TournamentJson tournament) {}

  @RegisterForReflection
  record BoardsMessage(List<LiveBoard> boards) {}

  /** A board, and whether it has changed since it was last read. */
  private record Read(LiveBoard board, boolean changed) {}

  private final String id;
  private final Database database;
  private final TournamentViews views;
  private final ServiceClock clock;
  private final CoalescingTask updates = new CoalescingTask(this::updateNow);

  /** Every socket that has said hello, with the page of boards that it follows. */
  private final Map<Connection, Page> pages = new ConcurrentHashMap<>();

  private final Set<Connection> needState = ConcurrentHashMap.newKeySet();
  private final Set<Connection> needBoards = ConcurrentHashMap.newKeySet();
  private @Nullable TournamentJson told;
  private byte @Nullable [] state;
  private Map<String, Game> games = Map.of();

  TournamentAudience(String id, Database database, TournamentViews views, ServiceClock clock) {
    this.id = id;
    this.database = database;
    this.views = views;
    this.clock = clock;
  }

  void greet(Connection socket) {
    needState.add(socket);
    turnTo(socket, pages.getOrDefault(socket, new Page(1)));
  }

  void turnTo(Connection socket, Page page) {
    pages.put(socket, page);
    needBoards.add(socket);
  }

  boolean has(Connection socket) {
    return pages.containsKey(socket);
  }

  /** Whether anybody is left. */
  boolean remove(Connection socket) {
    pages.remove(socket);
    needState.remove(socket);
    needBoards.remove(socket);
    return !pages.isEmpty();
  }

  CompletableFuture<Void> update() {
    return updates.request();
  }

  private CompletableFuture<Void> updateNow() {
    return database
        .scan(sql -> TournamentStore.find(sql, id))
        .thenCompose(
            tournament ->
                told != null && told.details().version() >= tournament.version()
                    ? completedFuture(told)
                    : views.whole(tournament))
        .thenApply(this::tell)
        .thenCompose(this::tellBoards)
        .whenComplete((done, failure) -> turnAway(failure))
        .exceptionally(failure -> null);
  }

  private TournamentJson tell(TournamentJson now) {
    if (told != null && !now.details().equals(told.details())) {
      byte[] changes = Json.message("changes", TournamentChanges.between(told, now));
      pages.keySet().stream()
          .filter(socket -> !needState.contains(socket))
          .forEach(socket -> socket.send(changes));
      state = null;
    }
    told = now;
    for (Connection socket : List.copyOf(needState)) {
      state = state == null ? Json.message("state", new StateMessage(now.recent())) : state;
      needState.remove(socket);
      socket.send(state);
    }
    return now;
  }

  private CompletableFuture<Void> tellBoards(TournamentJson tournament) {
    if (tournament.heading().overTheBoard() || tournament.heading().round() == 0) {
      return completedFuture(null);
    }
    List<Connection> newcomers = List.copyOf(needBoards);
    newcomers.forEach(needBoards::remove);
    Map<Page, List<Connection>> followers =
        pages.entrySet().stream()
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getValue,
                    Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
    int round = tournament.heading().round();
    return database
        .scan(sql -> sendBoards(sql, round, followers, newcomers))
        .thenAccept(latest -> games = latest);
  }

  /** Gives the games as they now are. */
  private Map<String, Game> sendBoards(
      Sql sql, int round, Map<Page, List<Connection>> followers, List<Connection> newcomers)
      throws SQLException {
    Map<String, Game> latest = new HashMap<>();
    for (var page : followers.entrySet()) {
      List<Read> reads = read(sql, round, page.getKey(), latest);
      List<Connection> sockets = page.getValue();
      send(reads.stream().filter(Read::changed).toList(), sockets);
      send(reads, sockets.stream().filter(newcomers::contains).toList());
    }
    return latest;
  }

  private List<Read> read(Sql sql, int round, Page page, Map<String, Game> latest)
      throws SQLException {
    List<Read> reads = new ArrayList<>();
    for (Fixture fixture : PairingStore.games(sql, id, round, page.limit() - 1, page.offset())) {
      String gameId = requireNonNull(fixture.gameId());
      Game known = games.get(gameId);
      Game game =
          known == null ? GameStore.read(sql, gameId) : GameStore.readOn(sql, gameId, known);
      latest.put(gameId, game);
      boolean changed = known == null || known.version() != game.version();
      reads.add(new Read(LiveBoard.of(fixture, game, clock.reading()), changed));
    }
    return reads;
  }

  private static void send(List<Read> reads, List<Connection> sockets) {
    if (!reads.isEmpty() && !sockets.isEmpty()) {
      byte[] message =
          Json.message("boards", new BoardsMessage(reads.stream().map(Read::board).toList()));
      sockets.forEach(socket -> socket.send(message));
    }
  }

  /** A failed read closes the sockets that have no state yet. The others catch up later. */
  private void turnAway(@Nullable Throwable failure) {
    if (failure == null) {
      return;
    }
    Refused refused = Refused.of(failure);
    boolean missing = refused.code().equals("not-found");
    needBoards.addAll(pages.keySet());
    for (Connection socket : needState) {
      socket.close(
          missing ? LimitedSocket.Close.NO_SUCH_GAME : LimitedSocket.Close.TRY_LATER, refused);
    }
  }
}
