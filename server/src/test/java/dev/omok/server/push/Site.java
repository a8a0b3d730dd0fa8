package dev.omok.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.platform.http.Json;
import dev.omok.server.play.live.Tables;
import dev.omok.server.play.store.DaysOff;
import dev.omok.server.play.store.Reminders;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.SessionStore;
import dev.omok.server.push.outbox.SubscriptionStore;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.PushService;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** One node on SQLite or two on PostgreSQL, without Quarkus, on a clock that the test moves. */
final class Site implements AutoCloseable {
  static final Settings THREE_DAYS =
      new Settings(Rule.STANDARD, 15, Opening.FREE, new TimeControl.Days(3));

  /** A node's games and its sender. */
  record Node(Tables tables, PushSender sender, Reminders reminders, Vapid vapid) {}

  final ManualClock wall = new ManualClock();
  final PushService service = new PushService();
  final PushService otherService = new PushService();
  final PushHosts hosts =
      new PushHosts(Optional.of(List.of(service.origin(), otherService.origin())));

  private final Migrated schema;
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final List<Node> nodes = new ArrayList<>();

  Site(Migrated schema) throws IOException {
    this.schema = schema;
    start();
  }

  Node one() {
    return nodes.get(0);
  }

  /** Another where there can be one. */
  Node other() {
    return nodes.get(nodes.size() - 1);
  }

  Database database() {
    return one().tables().database();
  }

  /** Stops every node, with whatever it was sending, and starts new ones. */
  void restart() {
    nodes.forEach(node -> node.tables().close());
    nodes.clear();
    start();
  }

  /** Subscribes a new device of "black" or "white". */
  PushService.Device subscribe(String player, String more) {
    return subscribe(player, service.device(), more, hosts);
  }

  PushService.Device subscribe(
      String player, PushService.Device device, String more, PushHosts allowed) {
    var session = new SessionStore.NewSession(device.endpoint(), "", null);
    Player person = new Player(player, player);
    database().write(sql -> new SessionStore(database(), wall).open(sql, person, session)).join();
    NewSubscription asked =
        Json.read(
            Json.parse(device.subscription(more).replace('\'', '"').getBytes(UTF_8)),
            NewSubscription.class);
    new SubscriptionStore(writes(), wall)
        .save(
            new Caller(person, session.hash(), Set.of(), 0, null),
            asked.checked(allowed, null, null))
        .join();
    return device;
  }

  PlayerWrites writes() {
    return new PlayerWrites(database(), wall);
  }

  DaysOff daysOff() {
    Tables tables = other().tables();
    return new DaysOff(
        tables.database(),
        new PlayerWrites(tables.database(), wall),
        tables.store(),
        tables.clock());
  }

  void begin(String id) {
    begin(id, THREE_DAYS);
  }

  void begin(String id, Settings settings) {
    one()
        .tables()
        .store()
        .create(
            id,
            false,
            Game.between(
                "black", "white", settings, Terms.CASUAL, one().tables().clock().reading()))
        .join();
  }

  /** Plays moves such as "h8 i9": Black's on one node, and White's on the other. */
  void play(String id, String moves) {
    for (Point point : points(moves)) {
      Game game = stored(id);
      act(
          id,
          game.turn().flatMap(game::player).orElseThrow(),
          new Action.Move(game.nextPly(), point, game.version(), 0));
    }
  }

  void act(String id, String player, Action action) {
    Node node = player.equals("black") ? one() : other();
    assertThat(node.tables().act(id, player, action)).isInstanceOf(Decision.Accepted.class);
  }

  Game stored(String id) {
    return one().tables().stored(id);
  }

  /** Lets time pass, and has every node do what is then due. */
  void pass(Duration time) {
    one().tables().skips(time);
    nodes.forEach(node -> node.tables().catchUp());
    join(nodes.stream().map(node -> node.reminders().sendDue()));
    send();
  }

  /** Has all nodes send at once, until nothing is due or on its way. */
  void send() {
    String due = "select id from notices where due_at <= ?";
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .until(
            () -> {
              join(nodes.stream().map(node -> node.sender().look()));
              return texts(due, wall.millis()).isEmpty()
                  && nodes.stream().allMatch(node -> node.sender().isIdle());
            });
  }

  List<String> texts(String query, Object... values) {
    return database().read(sql -> sql.texts(query, values)).join();
  }

  static List<Point> points(String moves) {
    return Stream.of(moves.split(" "))
        .map(name -> new Point(16 - Integer.parseInt(name.substring(1)), name.charAt(0) - 'a' + 1))
        .toList();
  }

  @Override
  public void close() {
    service.close();
    otherService.close();
    nodes.forEach(node -> node.tables().close());
    workers.shutdown();
  }

  private void start() {
    for (int i = 0; i < (schema.dialect() == Dialect.SQLITE ? 1 : 2); i++) {
      Tables tables = new Tables(schema, wall);
      Database database = tables.database();
      Vapid vapid = new Vapid(database, wall, Optional.empty());
      PushClient client = new PushClient(hosts, vapid, wall, workers);
      nodes.add(
          new Node(
              tables,
              new PushSender(
                  database, tables.rooms(), client, wall, workers, new SimpleMeterRegistry()),
              new Reminders(database, tables.clock(), wall),
              vapid));
    }
  }

  private static void join(Stream<CompletableFuture<?>> work) {
    work.toList().forEach(CompletableFuture::join);
  }
}
