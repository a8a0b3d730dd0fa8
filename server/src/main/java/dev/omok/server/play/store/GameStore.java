package dev.omok.server.play.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Games and their events. */
@Singleton
public final class GameStore {
  /** Nobody would stay to watch a game that has stood still for this long. */
  static final Duration IDLE_AFTER = Duration.ofHours(1);

  private static final int MAX_RESTED_AT_ONCE = 1000;
  private static final String IDLE =
      " over_at is null and rests_until = 0 and wake_at is null and initial_seconds is null and updated_at < ?";

  /** A whole game, as it is first read. */
  public record Stored(boolean listed, @Nullable String invited, GameUpdate update) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource wall;
  private final Sql.Bulk<Append> appends;

  public GameStore(Database database, InstantSource wall, @All List<Endings> endings) {
    appends = (sql, batch) -> appendAll(sql, batch, endings);
    this.database = database;
    this.writes = new PlayerWrites(database, wall);
    this.wall = wall;
  }

  /** How many games there are. It reads a whole index. */
  public static long count(Sql sql) throws SQLException {
    return sql.first("select count(*) from games", row -> row.getLong(1)).orElseThrow();
  }

  /** Starts a game inside the caller's transaction, so that both happen or neither does. */
  public String create(Sql sql, String id, boolean listed, List<Event> events) throws SQLException {
    Append.first(sql, id, listed, null, events, wall.millis());
    Game game = Game.replay(events);
    withdrawChallenges(sql, game, events.get(0).at());
    followUp(sql, id, game, events.get(0).at());
    return id;
  }

  /** Starts a game for the player who sits down first. */
  public CompletableFuture<String> create(String id, boolean listed, List<Event> events) {
    return writes.write(
        ((Event.Created) events.get(0)).player(), sql -> create(sql, id, listed, events));
  }

  /** Lists a game, unless the check throws on hearing how many the player has listed already. */
  public CompletableFuture<String> createChallenge(
      String id, String player, List<Event> events, IntConsumer check) {
    return writes.whileSignedIn(
        player,
        List.of(),
        sql -> {
          check.accept(GameLists.listingsOf(sql, player).size());
          return create(sql, id, true, events);
        });
  }

  /** Challenges one player, unless the check throws on hearing how often that is being done. */
  public CompletableFuture<String> createInvitation(
      String id, String player, String invited, List<Event> events, IntConsumer check) {
    return writes.write(
        player,
        List.of(PlayerWrites.lockOn(invited)),
        sql -> {
          checkMayMeet(sql, player, invited);
          check.accept(GameLists.countChallenges(sql, player, invited));
          Append.first(sql, id, false, invited, events, wall.millis());
          return id;
        });
  }

  /** A game that exists, as the caller's transaction sees it. */
  public static Game read(Sql sql, String id) throws SQLException {
    return Game.replay(events(sql, id, 0));
  }

  /** The same, given an earlier state of it. */
  public static Game readOn(Sql sql, String id, Game known) throws SQLException {
    Game game = known;
    for (Event event : events(sql, id, known.version())) {
      game = game.after(event);
    }
    return game;
  }

  /** Says whether strangers may learn the id of these games' tournament. */
  public static void setTournamentListed(Sql sql, List<String> ids, boolean listed)
      throws SQLException {
    sql.updateEach(
        "update games set tournament_listed = ? where id = ?",
        ids,
        id -> new Object[] {listed, id});
    ids.forEach(id -> sql.broadcast(GamePart.TOURNAMENT.of(id, 0)));
  }

  /** Seats a player inside the caller's transaction. False if the seat is no longer free. */
  public boolean join(Sql sql, String id, String player, long now) throws SQLException {
    Game before = read(sql, id);
    if (before.status() != Status.WAITING
        || !(before.decide(player, new Action.Join(), now) instanceof Decision.Accepted joined)
        || joined.events().isEmpty()) {
      return false;
    }
    sql.broadcast(GamePart.EVENTS.of(id, before.version() + 1));
    return seat(sql, id, before, joined.events().get(0));
  }

  /** False if another node got there first. */
  private boolean seat(Sql sql, String id, Game before, Event joined) throws SQLException {
    Game after = before.after(joined);
    boolean won =
        appends.run(sql, List.of(new Append(id, before, List.of(joined), after, wall.millis())))[0];
    if (won) {
      sql.update("update games set joined_at = ? where id = ?", wall.millis(), id);
      withdrawChallenges(sql, after, joined.at());
    }
    return won;
  }

  /** When a live game between people begins, their live listings, links and challenges go. */
  private void withdrawChallenges(Sql sql, Game begun, long now) throws SQLException {
    List<String> seated = begun.players();
    if (begun.status() != Status.PLAYING
        || !begun.settings().isLive()
        || seated.stream().anyMatch(player -> Player.computerLevel(player).isPresent())) {
      return;
    }
    for (String player : seated) {
      for (GameSummary challenge : GameLists.challengesFrom(sql, player)) {
        if (challenge.timeControl() instanceof TimeControl.Fischer
            && !challenge.challenger().bot()) {
          withdraw(sql, challenge.id(), player, now);
        }
      }
    }
  }

  /** Aborts a game that waits for a second player, unless one has come meanwhile. */
  public void withdraw(Sql sql, String id, String player, long now) throws SQLException {
    Game before = read(sql, id);
    if (before.status() == Status.WAITING
        && before.decide(player, new Action.Abort(), now) instanceof Decision.Accepted aborted) {
      append(sql, id, before, aborted.events());
    }
  }

  /** The transaction holds the locks of both. */
  private void checkMayMeet(Sql sql, String player, String other) throws SQLException {
    BlockStore.checkMayMeet(sql, player, other);
    if (!writes.mayPlay(sql, player) || !writes.mayPlay(sql, other)) {
      throw Refused.conflict("player-unavailable", "This player cannot play now.");
    }
  }

  /** Acts for a player inside the caller's transaction. False if the game refuses. */
  public boolean act(Sql sql, String id, String player, Action action, long now)
      throws SQLException {
    while (true) {
      Game before = read(sql, id);
      Decision decision = before.decide(player, action, now);
      if (decision instanceof Decision.TooLate late) {
        append(sql, id, before, List.of(late.ending()));
      } else if (!(decision instanceof Decision.Accepted accepted)) {
        return false;
      } else if (accepted.events().isEmpty() || append(sql, id, before, accepted.events())) {
        return true;
      }
    }
  }

  private boolean[] appendAll(Sql sql, List<Append> batch, List<Endings> endings)
      throws SQLException {
    boolean[] won = Append.all(sql, batch, endings);
    for (int i = 0; i < won.length; i++) {
      Append append = batch.get(i);
      if (won[i]) {
        followUp(sql, append.gameId(), append.after(), append.at());
      }
    }
    return won;
  }

  /**
   * Adds what follows by itself in a slow game: a conditional move, or days off that a player is
   * taking. It shares the transaction of its cause, so it happens exactly once.
   */
  private void followUp(Sql sql, String id, Game game, long now) throws SQLException {
    if (!game.settings().isSlow()) {
      return;
    }
    List<Event> reply = ConditionalMoveStore.follow(sql, id, game, now);
    List<Event> events = reply.isEmpty() ? DaysOffStore.follow(sql, game, now) : reply;
    if (!events.isEmpty()) {
      append(sql, id, game, events);
    }
  }

  /** False if another node got there first. */
  private boolean append(Sql sql, String id, Game before, List<Event> events) throws SQLException {
    Game after = before;
    for (Event event : events) {
      after = after.after(event);
    }
    // The room did not make this write, so this node must be told too.
    sql.broadcast(GamePart.EVENTS.of(id, after.version()));
    return appends.run(sql, List.of(new Append(id, before, events, after, wall.millis())))[0];
  }

  /** The one player who may join, if the game is a challenge by name. */
  static Optional<String> invited(Sql sql, String id) throws SQLException {
    return sql.first(
        "select invited_id from games where id = ? and invited_id is not null",
        row -> row.getString(1),
        id);
  }

  /** Adds events. False if another node got there first, and then nothing was written. */
  public CompletableFuture<Boolean> append(String id, Game before, List<Event> events, Game after) {
    if (events.get(0) instanceof Event.Joined joined) {
      return writes.write(
          joined.player(),
          sql -> {
            BlockStore.checkMayMeet(sql, joined.player(), before.players().get(0));
            return seat(sql, id, before, joined);
          });
    }
    return database.writeInBulk(appends, new Append(id, before, events, after, wall.millis()));
  }

  /** Adds the event of a rematch and creates the next game: both or neither. */
  public CompletableFuture<Boolean> appendRematch(
      String id, Game before, Event.Rematched event, String nextId, boolean listed) {
    Append append = new Append(id, before, List.of(event), before.after(event), wall.millis());
    List<String> players = before.players();
    return database.write(
        players.stream().map(PlayerWrites::lockOn).toList(),
        sql -> {
          checkMayMeet(sql, players.get(0), players.get(1));
          boolean won = appends.run(sql, List.of(append))[0];
          if (won) {
            create(sql, nextId, listed, rematchOf(before, event.at()));
          }
          return won;
        });
  }

  /** The next game's first events. A mute carries over. */
  private static List<Event> rematchOf(Game before, long now) {
    List<Event> events = new ArrayList<>(before.rematch(now));
    Game next = Game.replay(events);
    for (Color seat : Color.values()) {
      if (next.player(seat).flatMap(before::seatOf).filter(before::hasMuted).isPresent()) {
        events.add(new Event.Muted(now, seat, true));
      }
    }
    return events;
  }

  public CompletableFuture<Optional<Stored>> load(String id) {
    return database.read(
        sql -> {
          Optional<Boolean> listed =
              sql.first("select listed from games where id = ?", row -> row.getBoolean(1), id);
          return listed.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new Stored(
                      listed.get(),
                      invited(sql, id).orElse(null),
                      update(sql, id, EnumSet.allOf(GamePart.class), 0, 0)));
        });
  }

  /** Reads some parts of a game: of its events and chat, only what follows those already known. */
  public CompletableFuture<GameUpdate> update(
      String id, Set<GamePart> parts, int version, int chatId) {
    return database.read(sql -> update(sql, id, parts, version, chatId));
  }

  /** The games that need a node's attention by this time on the service clock, soonest first. */
  public CompletableFuture<List<String>> wakingBy(long time, int limit) {
    String due =
        "select id from games where over_at is null and rests_until <= ? and wake_at <= ? order by wake_at limit ?";
    return database.scan(sql -> sql.texts(due, time, time, limit));
  }

  /** Takes untimed games out of the timers' and the lobby's sight until they are played again. */
  public CompletableFuture<?> restIdleGames() {
    long since = wall.millis() - IDLE_AFTER.toMillis();
    String find = "select id from games where" + IDLE + " limit ?";
    String rest = "update games set rests_until = " + Long.MAX_VALUE + " where id = ? and" + IDLE;
    return database
        .scan(sql -> sql.texts(find, since, MAX_RESTED_AT_ONCE).stream().sorted().toList())
        .thenCompose(
            ids ->
                database.write(sql -> sql.updateEach(rest, ids, id -> new Object[] {id, since})));
  }

  private GameUpdate update(Sql sql, String id, Set<GamePart> parts, int version, int chatId)
      throws SQLException {
    List<Event> events = parts.contains(GamePart.EVENTS) ? events(sql, id, version) : List.of();
    boolean names =
        parts.contains(GamePart.NAMES) || events.stream().anyMatch(Event.Joined.class::isInstance);
    return new GameUpdate(
        events,
        names ? players(sql, id) : List.of(),
        parts.contains(GamePart.TOURNAMENT)
            ? sql.first(
                "select tournament_listed from games where id = ?", row -> row.getBoolean(1), id)
            : Optional.empty(),
        parts.contains(GamePart.CHAT) ? ChatStore.after(sql, id, chatId) : List.of(),
        parts.contains(GamePart.PRESENCE) && database.isShared()
            ? Optional.of(PresenceStore.elsewhere(sql, id, database.node()))
            : Optional.empty());
  }

  static List<Event> events(Sql sql, String id, int after) throws SQLException {
    return sql.list(
        "select event from events where game_id = ? and version > ? order by version",
        row -> StoredEvents.read(row.getString(1)),
        id,
        after);
  }

  private static List<Player> players(Sql sql, String id) throws SQLException {
    List<String> seated =
        sql.first(
                "select black_id, white_id, invited_id from games where id = ?",
                row ->
                    Stream.of(row.getString(1), row.getString(2), row.getString(3))
                        .filter(Objects::nonNull)
                        .toList(),
                id)
            .orElse(List.of());
    return seated.stream().map(PlayerStore.lookUp(sql, seated.stream())).toList();
  }
}
