package dev.omok.server.play.store;

import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Color;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.GamePart;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Events to add to a game, which succeeds only if the stored game is still {@code before}.
 *
 * @param wallTime for the lists of games, which show real dates
 */
record Append(String gameId, Game before, List<Event> events, Game after, long wallTime) {
  private static final String ADVANCE =
      "update games set version = ?, turn = ?, plies = ?, wake_at = ?, updated_at = ? where id = ? and version = ?";
  private static final String SET_SEATS_AND_STATUS =
      "update games set status = ?, black_id = ?, white_id = ?, winner = ?, reason = ?, over_at = ?, rests_until = ? where id = ?";
  private static final String KEEP_NAMES =
      "update games set black_name = ?, white_name = ? where id = ?";
  private static final String STOP_RESTING =
      "update games set rests_until = 0 where id = ? and rests_until > 0";
  private static final String SET_SLOW_TIMERS =
      "update games set rests_until = ?, remind_at = ? where id = ?";
  private static final String INSERT =
      "insert into events (game_id, version, event) values (?, ?, ?)";

  private record EventRow(String gameId, int version, Event event) {}

  /** Writes them all in a few round trips, and says which ones were not overtaken. */
  static boolean[] all(Sql sql, List<Append> appends, List<Endings> features) throws SQLException {
    // Nodes that lock games in the same order cannot deadlock.
    int[] order =
        IntStream.range(0, appends.size())
            .boxed()
            .sorted(Comparator.comparing(i -> appends.get(i).gameId))
            .mapToInt(i -> i)
            .toArray();
    int[] advanced =
        sql.updateEach(
            ADVANCE, IntStream.of(order).mapToObj(appends::get).toList(), Append::advance);
    boolean[] won = new boolean[appends.size()];
    List<Append> reseated = new ArrayList<>();
    List<Append> untimed = new ArrayList<>();
    List<Append> retimed = new ArrayList<>();
    List<EventRow> events = new ArrayList<>();
    for (int i = 0; i < won.length; i++) {
      Append append = appends.get(order[i]);
      won[order[i]] = advanced[i] == 1;
      if (advanced[i] == 1) {
        events.addAll(number(append.gameId, append.before.version(), append.events));
        if (append.changesSeatsOrStatus()) {
          reseated.add(append);
        } else if (append.after.settings().clock() instanceof TimeControl.None) {
          untimed.add(append);
        }
        if (append.movesASlowDeadline()) {
          retimed.add(append);
        }
        sql.signal(GamePart.EVENTS.of(append.gameId, append.after.version()));
        GameNews.changed(sql, append);
        GameNotices.changed(sql, append);
      }
    }
    if (!reseated.isEmpty()) {
      sql.updateEach(SET_SEATS_AND_STATUS, reseated, Append::seatsAndStatus);
      List<Append> ended = reseated.stream().filter(Append::endsTheGame).toList();
      keepNames(sql, ended);
      for (Endings endings : features) {
        endings.add(sql, ended);
      }
    }
    sql.updateEach(STOP_RESTING, untimed, append -> new Object[] {append.gameId});
    sql.updateEach(
        SET_SLOW_TIMERS, retimed, append -> slowTimers(append.gameId, append.after, append.at()));
    insert(sql, events);
    return won;
  }

  /** Writes a new game. */
  static void first(
      Sql sql,
      String gameId,
      boolean listed,
      @Nullable String invited,
      List<Event> events,
      long wallTime)
      throws SQLException {
    Game game = Game.replay(events);
    Settings settings = game.settings();
    Optional<ClockJson> clock = ClockJson.of(settings.clock());
    sql.update(
        """
        insert into games (id, listed, rule, size, opening, initial_seconds, increment_seconds,
          days_per_move, created_at, status, black_id, white_id, version, turn, plies, wake_at, updated_at,
          rests_until, rated, invited_id)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?)
        """,
        gameId,
        listed,
        settings.rule(),
        settings.size(),
        settings.opening(),
        clock.flatMap(ClockJson::initialSeconds).orElse(null),
        clock.flatMap(ClockJson::incrementSeconds).orElse(null),
        clock.flatMap(ClockJson::daysPerMove).orElse(null),
        wallTime,
        game.status(),
        game.player(Color.BLACK).orElse(null),
        game.player(Color.WHITE).orElse(null),
        game.version(),
        game.turn().orElse(null),
        wakeAt(game),
        wallTime,
        restsUntil(game),
        game.terms().rated(),
        invited);
    if (settings.isSlow()) {
      sql.update(SET_SLOW_TIMERS, slowTimers(gameId, game, events.get(0).at()));
    }
    insert(sql, number(gameId, 0, events));
    GameNews.created(sql, gameId, game, invited);
    GameNotices.created(sql, gameId, game, invited, wallTime);
  }

  /** A record names the players as they were called when its game ended. */
  private static void keepNames(Sql sql, List<Append> ended) throws SQLException {
    Stream<String> ids = ended.stream().flatMap(append -> append.after.players().stream());
    Function<String, String> name =
        PlayerStore.lookUp(sql, ids)
            .andThen(player -> player.name().isEmpty() ? GameRecords.ANONYMOUS : player.name());
    sql.updateEach(
        KEEP_NAMES,
        ended,
        append ->
            new @Nullable Object[] {
              append.after.player(Color.BLACK).map(name).orElse(null),
              append.after.player(Color.WHITE).map(name).orElse(null),
              append.gameId
            });
  }

  /** When it happened, on the service clock. */
  long at() {
    return events.get(events.size() - 1).at();
  }

  /** An offer or a mute does not, and so brings no second reminder. */
  private boolean movesASlowDeadline() {
    return after.settings().isSlow()
        && (changesSeatsOrStatus()
            || !before.deadline().equals(after.deadline())
            || !before.turn().equals(after.turn()));
  }

  /** A slow game rests until its deadline, so that no sweep meets it before. */
  private static @Nullable Object[] slowTimers(String gameId, Game game, long now) {
    return new @Nullable Object[] {
      requireNonNullElse(wakeAt(game), 0L), Reminders.timeFor(game, now), gameId
    };
  }

  private boolean endsTheGame() {
    return before.status() != Status.OVER && after.status() == Status.OVER;
  }

  private boolean changesSeatsOrStatus() {
    return before.status() != Status.PLAYING
        || after.status() != Status.PLAYING
        || !before.player(Color.BLACK).equals(after.player(Color.BLACK));
  }

  private @Nullable Object[] advance() {
    return new @Nullable Object[] {
      after.version(),
      after.turn().orElse(null),
      after.nextPly() - 1,
      wakeAt(after),
      wallTime,
      gameId,
      before.version()
    };
  }

  private @Nullable Object[] seatsAndStatus() {
    Optional<Result> result = after.result();
    return new @Nullable Object[] {
      after.status(),
      after.player(Color.BLACK).orElse(null),
      after.player(Color.WHITE).orElse(null),
      result.map(Result::winner).orElse(null),
      result.map(Result::reason).orElse(null),
      result.isPresent() ? wallTime : null,
      restsUntil(after),
      gameId
    };
  }

  /** When some node must have the game in memory: for its deadline, or now for the computer. */
  private static @Nullable Long wakeAt(Game game) {
    if (game.turn().flatMap(game::player).flatMap(Player::computerLevel).isPresent()) {
      return 0L;
    }
    OptionalLong deadline = game.deadline();
    return deadline.isPresent() ? deadline.getAsLong() : null;
  }

  private static long restsUntil(Game game) {
    return game.status() == Status.WAITING ? game.deadline().orElseThrow() : 0;
  }

  private static List<EventRow> number(String gameId, int after, List<Event> events) {
    List<EventRow> numbered = new ArrayList<>(events.size());
    for (Event event : events) {
      numbered.add(new EventRow(gameId, after + numbered.size() + 1, event));
    }
    return numbered;
  }

  private static void insert(Sql sql, List<EventRow> events) throws SQLException {
    sql.updateEach(
        INSERT,
        events,
        row -> new Object[] {row.gameId(), row.version(), StoredEvents.write(row.event())});
  }
}
