package dev.omok.server.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.player.Holding.Cast;
import dev.omok.server.player.Holding.Change;
import dev.omok.server.testing.OnBothDatabases;
import io.restassured.response.ValidatableResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Crosses every {@link Holding} with every change in a player's life. */
class LifecycleIT extends OnBothDatabases {
  private static final Set<String> WITHOUT_PLAYERS =
      Set.of(
          "flyway_schema_history",
          "service_clock",
          "nodes",
          "endings",
          "exercises",
          "reviews",
          "push_key",
          "explorer_backfill",
          "daily_usage",
          "learned_puzzle_ratings");

  /** These say who has a socket open, and a closed one leaves them within seconds. */
  private static final Set<String> OF_CONNECTIONS = Set.of("online", "presence");

  /** A notice leaves this as soon as it is sent. */
  private static final String OUTBOX = "notices";

  /** What is other people's too, or the operator's, keeps the id of a player who is erased. */
  private static final Set<String> KEEPING_THE_ID =
      Set.of(
          "players",
          "games",
          "events",
          "chat",
          "rating_changes",
          "collected_games",
          "tournaments",
          "entrants",
          "pairings",
          "reports",
          "operator_log");

  private static final AtomicInteger CASTS = new AtomicInteger();

  private StoredRows stored;

  @BeforeEach
  void open() throws SQLException {
    stored = new StoredRows(databaseUrl);
  }

  @AfterEach
  void close() throws SQLException {
    stored.close();
  }

  @Test
  void noTableIsLeftOut() throws SQLException {
    Set<String> known = new TreeSet<>(WITHOUT_PLAYERS);
    known.addAll(OF_CONNECTIONS);
    known.add(OUTBOX);
    Holding.ALL.forEach(holding -> known.addAll(holding.tables()));

    assertThat(stored.tables())
        .as("tables, each of which needs a Holding")
        .contains("players")
        .isSubsetOf(known);
  }

  @ParameterizedTest
  @EnumSource
  void aChangeEndsWhatItShouldAndNothingElse(Change change) throws SQLException {
    Cast cast = cast();
    String player = cast.player().id();
    for (Holding holding : Holding.ALL) {
      holding.prepare().apply(cast).run();
      await(holding.name())
          .pollDelay(Duration.ZERO)
          .pollInSameThread()
          .until(() -> stored.has(holding.rows(), player));
    }
    assertThat(stored.tablesWith(player))
        .containsAll(Holding.ALL.stream().flatMap(holding -> holding.tables().stream()).toList())
        .doesNotContainAnyElementsOf(WITHOUT_PLAYERS);

    make(change, cast);

    assertThat(remaining(cast)).containsExactlyElementsOf(outliving(change));
    assertNoTrace(change, cast);
  }

  @ParameterizedTest
  @EnumSource
  void aWriteThatRacesWithAChangeDoesNotOutliveIt(Change change) throws Exception {
    Cast cast = cast();
    List<Runnable> writes =
        Holding.ALL.stream().map(holding -> holding.prepare().apply(cast)).toList();
    ExecutorService threads = Executors.newCachedThreadPool();
    CountDownLatch underWay = new CountDownLatch(writes.size() / 4);
    List<CompletableFuture<Void>> racing =
        writes.stream()
            .map(
                write ->
                    CompletableFuture.runAsync(write, threads)
                        .whenComplete((done, failure) -> underWay.countDown()))
            .toList();

    underWay.await();
    make(change, cast);

    racing.forEach(CompletableFuture::join);
    threads.shutdown();
    assertThat(remaining(cast)).isSubsetOf(outliving(change));
    assertNoTrace(change, cast);
  }

  /** Where there are two nodes, the player is on one and everybody else on the other. */
  private static Cast cast() {
    int number = CASTS.incrementAndGet();
    String name = "Subject" + number + "x";
    return new Cast(
        api.account(name),
        name,
        otherNode.account("Rival" + number),
        "Rival" + number,
        otherNode.account("Bystander" + number),
        number);
  }

  private static void make(Change change, Cast cast) {
    String player = cast.player().id();
    Function<String, ValidatableResponse> act =
        json -> cast.operator().post("/admin/players/" + player + "/actions", json);
    ValidatableResponse answer =
        switch (change) {
          case BAN -> act.apply("{'type':'ban','cause':'cheating'}");
          case SILENCE -> act.apply("{'type':'silence'}");
          case RENAME -> act.apply("{'type':'rename','name':'Renamed" + cast.number() + "'}");
          case ERASE -> act.apply("{'type':'erase'}");
          case BLOCK -> cast.rival().send("PUT", "/blocks/" + player, "");
          case SIGN_OUT -> cast.player().on(otherNode).send("DELETE", "/sessions/current", "");
        };
    assertThat(answer.extract().statusCode()).isIn(200, 204);
  }

  private List<String> remaining(Cast cast) throws SQLException {
    List<String> names = new ArrayList<>();
    for (Holding holding : Holding.ALL) {
      if (stored.has(holding.rows(), cast.player().id())) {
        names.add(holding.name());
      }
    }
    return names;
  }

  private static List<String> outliving(Change change) {
    return Holding.ALL.stream()
        .filter(holding -> !holding.endedBy().contains(change))
        .map(Holding::name)
        .toList();
  }

  private void assertNoTrace(Change change, Cast cast) throws SQLException {
    if (change == Change.ERASE || change == Change.RENAME) {
      assertThat(stored.tablesWith(cast.name())).as("tables with the name").isEmpty();
      assertThat(stored.tablesWith(PlayerNames.key(cast.name())))
          .as("tables with its key")
          .isEmpty();
    }
    if (change == Change.ERASE) {
      assertThat(stored.tablesWith(cast.player().id()))
          .as("tables with the id")
          .isSubsetOf(KEEPING_THE_ID);
    }
  }
}
