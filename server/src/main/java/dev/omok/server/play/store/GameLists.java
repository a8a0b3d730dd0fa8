package dev.omok.server.play.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.PlayerJson;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists of games. */
@Singleton
public final class GameLists {
  /** How many games a player may have that are not over. */
  public static final int MAX_OPEN_GAMES = 50;

  private static final String SELECT = "select * from games g ";

  // Each repeats the condition of its partial index, so that the database sees that it applies.
  private static final String CHALLENGES =
      SELECT + "where g.listed and g.status = 'waiting' order by g.created_at desc, g.id limit ?";
  private static final String TO_WATCH =
      SELECT
          + "where g.listed and g.status = 'playing' and g.rests_until = 0 order by g.created_at desc, g.id limit ?";

  private static final String OPEN_GAMES_OF_PLAYER = openGames("");
  private static final String OF_PLAYER = pageOfGames("");
  private static final String PUBLIC_OF_PLAYER = pageOfGames("and " + PublicGames.CONDITION);

  private static final String INVITATIONS =
      " where g.invited_id = ? and g.invited_id is not null and g.status = 'waiting' ";

  /** More than anyone will answer. */
  private static final int MAX_INVITATIONS = 20;

  private final Database database;

  GameLists(Database database) {
    this.database = database;
  }

  /** The latest public games that are waiting, or being played and not idle. */
  public static List<GameSummary> listed(Sql sql, Status status, int limit) throws SQLException {
    return list(sql, status == Status.WAITING ? CHALLENGES : TO_WATCH, limit);
  }

  /**
   * The latest challenges by name that wait for this player's answer. Blocked players' are left
   * out.
   */
  public static List<GameSummary> challengesTo(Sql sql, String player) throws SQLException {
    List<GameSummary> all =
        list(
            sql,
            SELECT + INVITATIONS + "order by g.created_at desc limit ?",
            player,
            MAX_INVITATIONS);
    Set<String> blocked = all.isEmpty() ? Set.of() : BlockStore.eitherWay(sql, player);
    return all.stream().filter(game -> !blocked.contains(game.challenger().id())).toList();
  }

  /** The player's games that are being played, the latest to change first. */
  public static List<GameSummary> playedBy(Sql sql, String player) throws SQLException {
    String playing = "where g.status = 'playing' and g.id in (" + OPEN_GAMES_OF_PLAYER + ")";
    return list(
        sql,
        SELECT + playing + " order by g.updated_at desc, g.id limit ?",
        player,
        player,
        2 * MAX_OPEN_GAMES);
  }

  /**
   * Whether a game on a clock against a person has begun after this time, and is still going on.
   */
  public static boolean isBookedSince(Sql sql, String player, long time) throws SQLException {
    String begun =
        "where g.status = 'playing' and coalesce(g.joined_at, g.created_at) > ? and g.id in (";
    return list(sql, SELECT + begun + OPEN_GAMES_OF_PLAYER + ")", time, player, player).stream()
        .anyMatch(GameSummary::keepsPeopleBusy);
  }

  static int countChallenges(Sql sql, String from, String to) throws SQLException {
    String query = "select id from games g" + INVITATIONS + "and ? in (g.black_id, g.white_id)";
    return sql.texts(query, to, from).size();
  }

  /** A player's games: those waiting for their move, then other open ones, then finished ones. */
  public CompletableFuture<List<GameSummary>> of(String id, int limit, int offset) {
    int end = offset + limit;
    return list(OF_PLAYER, id, id, id, end, id, end, id, id, limit, offset);
  }

  /** Those of the player's games that anyone may see, in the same order. */
  public CompletableFuture<List<GameSummary>> publicOf(String id, int limit, int offset) {
    int end = offset + limit;
    return list(PUBLIC_OF_PLAYER, id, id, id, end, id, end, id, id, limit, offset);
  }

  /** One game, or a 404. */
  public CompletableFuture<GameSummary> one(String id) {
    return list(SELECT + "where g.id = ?", GameIds.isWellFormed(id) ? id : "")
        .thenApply(found -> found.stream().findFirst().orElseThrow(GameIds::unknown));
  }

  /** The listings of slow games like this, the oldest first, since they wait for days. */
  public static List<GameSummary> slowListings(Sql sql, Settings like, boolean rated, int limit)
      throws SQLException {
    return list(
        sql,
        SELECT
            + "where g.listed and g.status = 'waiting' and g.days_per_move = ? and g.rule = ? and g.size = ? and g.opening = ? and g.rated = ? order by g.created_at limit ?",
        ((TimeControl.Days) like.clock()).daysPerMove(),
        like.rule(),
        like.size(),
        like.opening(),
        rated,
        limit);
  }

  /** The player's games that wait in the lobby. */
  public static List<GameSummary> listingsOf(Sql sql, String player) throws SQLException {
    String waiting =
        "where g.listed and g.status = 'waiting' and g.id in (" + OPEN_GAMES_OF_PLAYER + ")";
    return list(sql, SELECT + waiting, player, player);
  }

  /** The player's games that wait for a second player: listed, by link or by name. */
  static List<GameSummary> challengesFrom(Sql sql, String player) throws SQLException {
    String waiting = "where g.status = 'waiting' and g.id in (" + OPEN_GAMES_OF_PLAYER + ")";
    return list(sql, SELECT + waiting + " order by g.id", player, player);
  }

  /** The ids of a player's games that are not over. */
  public CompletableFuture<List<String>> openGamesOf(String player) {
    return database.read(sql -> openGamesOf(sql, player));
  }

  public static List<String> openGamesOf(Sql sql, String player) throws SQLException {
    return sql.texts(OPEN_GAMES_OF_PLAYER, player, player);
  }

  /** Every challenge by name that waits for this player's answer. */
  public static List<GameSummary> invitationsTo(Sql sql, String player) throws SQLException {
    return list(sql, SELECT + INVITATIONS, player);
  }

  private static String openGames(String condition) {
    return """
        select id from games where black_id = ? %1$s and over_at is null
        union all select id from games where white_id = ? %1$s and over_at is null
        """
        .formatted(condition);
  }

  /** Only the open games and the latest finished ones can be on a page, so only they are sorted. */
  private static String pageOfGames(String condition) {
    return """
        select * from games g where g.id in (%2$s
          union all select id from (select id from games where black_id = ? %1$s and over_at >= 0
                                    order by over_at desc, id limit ?) as_black
          union all select id from (select id from games where white_id = ? %1$s and over_at >= 0
                                    order by over_at desc, id limit ?) as_white)
        order by case when g.turn = 'black' and g.black_id = ? or g.turn = 'white' and g.white_id = ? then 0
                      when g.status <> 'over' then 1 else 2 end,
                 g.updated_at desc, g.id
        limit ? offset ?
        """
        .formatted(condition, openGames(condition));
  }

  private CompletableFuture<List<GameSummary>> list(String query, Object... values) {
    return database.scan(sql -> list(sql, query, values));
  }

  static List<GameSummary> list(Sql sql, String query, Object... values) throws SQLException {
    List<String> seated = new ArrayList<>();
    var rows = sql.list(query, row -> read(sql, row, seated), values);
    Function<String, Player> players = PlayerStore.lookUp(sql, seated.stream());
    return rows.stream().map(summary -> summary.apply(players)).toList();
  }

  /** A summary that still lacks its players, whose ids are added to the list. */
  private static Function<Function<String, Player>, GameSummary> read(
      Sql sql, ResultSet row, List<String> seated) throws SQLException {
    Optional<String> black = Optional.ofNullable(row.getString("black_id"));
    Optional<String> white = Optional.ofNullable(row.getString("white_id"));
    Stream.concat(black.stream(), white.stream()).forEach(seated::add);
    String id = row.getString("id");
    Status status = Sql.named(row, "status", Status.class).orElseThrow();
    Rule rule = Sql.named(row, "rule", Rule.class).orElseThrow();
    int size = row.getInt("size");
    boolean rated = row.getBoolean("rated");
    Opening opening = Sql.named(row, "opening", Opening.class).orElseThrow();
    TimeControl clock = timeControl(row);
    long wakeAt = row.getLong("wake_at");
    Optional<Instant> deadline =
        clock instanceof TimeControl.Days && status == Status.PLAYING && wakeAt > 0
            ? Optional.of(Instant.ofEpochMilli(wakeAt + ServiceClock.pausedMs(sql)))
            : Optional.empty();
    Optional<Color> turn = Sql.named(row, "turn", Color.class);
    int plies = row.getInt("plies");
    Optional<Color> winner = Sql.named(row, "winner", Color.class);
    var result =
        Sql.named(row, "reason", Result.Reason.class)
            .map(reason -> new GameSummary.ResultSummary(winner, reason));
    Instant updatedAt = Instant.ofEpochMilli(row.getLong("updated_at"));
    return players ->
        new GameSummary(
            id,
            status,
            rule,
            size,
            opening,
            rated,
            ClockJson.of(clock),
            ByColor.of(
                seat ->
                    (seat == Color.BLACK ? black : white)
                        .map(players)
                        .map(PlayerJson::of)
                        .orElse(null)),
            turn,
            deadline,
            plies,
            result,
            updatedAt);
  }

  private static TimeControl timeControl(ResultSet row) throws SQLException {
    int days = row.getInt("days_per_move");
    int seconds = row.getInt("initial_seconds");
    if (days > 0) {
      return new TimeControl.Days(days);
    }
    return seconds > 0
        ? new TimeControl.Fischer(seconds, row.getInt("increment_seconds"))
        : TimeControl.NONE;
  }
}
