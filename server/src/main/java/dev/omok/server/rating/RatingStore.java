package dev.omok.server.rating;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Rule;
import dev.omok.league.rating.Rating;
import dev.omok.league.rating.Rivalry;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.PlayerJson;
import dev.omok.server.play.store.EndedGame;
import dev.omok.server.play.store.Endings;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.rating.PlayerRating.Tally;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ratings and their history. Every node applies the games that have ended, one at a time. */
@Singleton
final class RatingStore implements PlayerData {
  @Produces static final Endings ENDINGS = new Endings("ratings", RatingStore::counts);

  /** How many games a profile's graph shows. */
  private static final int GRAPH_GAMES = 300;

  /** This runs on the writer, so a long queue is taken in short turns. */
  private static final int GAMES_PER_TURN = 20;

  /** For a signal that was lost, or a crash between a game's end and its rating. */
  private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

  private static final String BETWEEN = " player_id = ? and opponent_id = ? and rule = ?";

  record GraphPoint(Instant at, int rating) {}

  record RuleRating(
      int rating,
      int deviation,
      int games,
      boolean provisional,
      ByColor<Tally> results,
      List<GraphPoint> history,
      int opponents,
      int opponentsNeeded,
      List<Leaderboards.WhyUnranked> unranked,
      Optional<Refunds.Refund> refund) {}

  record SeatRating(int rating, boolean provisional, @Nullable Integer change) {}

  record GameRatings(Optional<SeatRating> black, Optional<SeatRating> white) {}

  private final Database database;
  private final InstantSource wall;

  RatingStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    database.listen(
        signal -> {
          if (signal.topic().equals(ENDINGS.feature())) {
            Chores.detach(catchUp());
          }
        },
        () -> {});
    var unused = chores.every(LOOK_EVERY, this::catchUp);
  }

  /** Until both have moved, either could have aborted, and nothing has been played. */
  private static boolean counts(Game game) {
    Result.Reason reason = game.result().orElseThrow().reason();
    return game.terms().rated()
        && game.bothHaveMoved()
        && reason != Result.Reason.ABORTED
        && reason != Result.Reason.EXPIRED
        && reason != Result.Reason.FORFEIT;
  }

  /** Completes once every game that had ended has counted. */
  CompletableFuture<Boolean> catchUp() {
    return database
        .scan(sql -> ENDINGS.areWaiting(sql))
        .thenCompose(
            waiting ->
                waiting ? database.write(keys(), RatingStore::applySome) : completedFuture(false))
        .thenCompose(more -> more ? catchUp() : completedFuture(false));
  }

  /** By the rule's id. */
  Map<String, RuleRating> of(String player) {
    catchUp().join();
    return database.scan(sql -> of(sql, player, GRAPH_GAMES)).join();
  }

  /**
   * The ratings with which a game was played and what it changed, or today's until it has counted.
   */
  GameRatings inGame(GameSummary game) {
    catchUp().join();
    return database
        .scan(
            sql -> new GameRatings(inSeat(sql, game, Color.BLACK), inSeat(sql, game, Color.WHITE)))
        .join();
  }

  @Override
  public List<String> keys() {
    return List.of(ENDINGS.feature());
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("ratings", of(sql, player, Integer.MAX_VALUE));
  }

  /** The games that the player has just resigned still count for their opponents. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    applyAll(sql);
    sql.update("delete from rating_changes where player_id = ?", player);
    sql.update("delete from ratings where player_id = ?", player);
  }

  @Override
  public void ban(Sql sql, String player, BanCause cause) throws SQLException {
    if (cause == BanCause.CHEATING) {
      applyAll(sql);
      Refunds.payVictimsOf(sql, player, wall.millis());
    }
  }

  private static void applyAll(Sql sql) throws SQLException {
    boolean more = true;
    while (more) {
      more = applySome(sql);
    }
  }

  /** Whether more may be waiting. */
  private static boolean applySome(Sql sql) throws SQLException {
    List<EndedGame> games = ENDINGS.take(sql, GAMES_PER_TURN);
    for (EndedGame game : games) {
      List<String> ids = List.of(game.players().black(), game.players().white());
      Function<String, Player> players = PlayerStore.lookUp(sql, ids.stream());
      // An erased player has no account, and gets no new rating.
      if (ids.stream().map(players).allMatch(Player::hasAccount)) {
        apply(sql, game, ByColor.of(seat -> players.apply(game.players().get(seat))));
      }
    }
    return games.size() == GAMES_PER_TURN;
  }

  private static void apply(Sql sql, EndedGame game, ByColor<Player> players) throws SQLException {
    ByColor<PlayerRating> before =
        new ByColor<>(
            current(sql, players.black().id(), game.rule(), game.at()),
            current(sql, players.white().id(), game.rule(), game.at()));
    Rivalry rivalry = rivalry(sql, game);
    boolean firstMeeting = !haveMet(sql, game);
    for (Color seat : Color.values()) {
      PlayerRating after = before.get(seat).after(game, seat, before.get(seat.opponent()), rivalry);
      boolean newPerson = firstMeeting && !players.get(seat.opponent()).bot();
      save(sql, game, seat, before.get(seat), newPerson ? after.withNewOpponent() : after);
    }
  }

  private static Rivalry rivalry(Sql sql, EndedGame game) throws SQLException {
    return sql.first(
            "select sum(outcome) from rating_changes where" + BETWEEN + " and played_at > ?",
            row -> new Rivalry(row.getInt(1)),
            game.players().black(),
            game.players().white(),
            game.rule(),
            game.at() - Rivalry.MEMORY.toMillis())
        .orElseThrow();
  }

  private static boolean haveMet(Sql sql, EndedGame game) throws SQLException {
    String any = "select game_id from rating_changes where" + BETWEEN + " limit 1";
    return !sql.texts(any, game.players().black(), game.players().white(), game.rule()).isEmpty();
  }

  private static void save(
      Sql sql, EndedGame game, Color seat, PlayerRating before, PlayerRating after)
      throws SQLException {
    Rating rating = after.rating();
    Tally black = after.results().black();
    Tally white = after.results().white();
    sql.update(
        """
        insert into ratings (player_id, rule, rating, deviation, volatility, played_at,
          black_wins, black_draws, black_losses, white_wins, white_draws, white_losses, opponents)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (player_id, rule) do update set rating = excluded.rating,
          deviation = excluded.deviation, volatility = excluded.volatility, played_at = excluded.played_at,
          black_wins = excluded.black_wins, black_draws = excluded.black_draws, black_losses = excluded.black_losses,
          white_wins = excluded.white_wins, white_draws = excluded.white_draws, white_losses = excluded.white_losses,
          opponents = excluded.opponents
        """,
        after.player(),
        after.rule(),
        rating.value(),
        rating.deviation(),
        rating.volatility(),
        after.playedAt(),
        black.wins(),
        black.draws(),
        black.losses(),
        white.wins(),
        white.draws(),
        white.losses(),
        after.opponents());
    sql.update(
        """
        insert into rating_changes (player_id, rule, number, game_id, played_at, rating_before, rating_after,
          provisional, opponent_id, outcome)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        after.player(),
        after.rule(),
        after.games(),
        game.gameId(),
        after.playedAt(),
        PlayerRating.rounded(before.rating().value()),
        PlayerRating.rounded(rating.value()),
        before.at(game.at()).isProvisional(),
        game.players().get(seat.opponent()),
        PlayerRating.signOfResult(game, seat));
  }

  private Map<String, RuleRating> of(Sql sql, String player, int games) throws SQLException {
    Player owner = PlayerStore.lookUp(sql, Stream.of(player)).apply(player);
    Map<String, RuleRating> byRule = new TreeMap<>();
    for (PlayerRating stored :
        sql.list("select * from ratings where player_id = ?", RatingStore::read, player)) {
      Rating now = stored.at(wall.millis());
      List<GraphPoint> history =
          sql.list(
              "select played_at, rating_after from rating_changes where player_id = ? and rule = ? and number > ? order by number",
              row -> new GraphPoint(Instant.ofEpochMilli(row.getLong(1)), row.getInt(2)),
              player,
              stored.rule(),
              stored.games() - games);
      Optional<Refunds.Refund> refund = Refunds.latest(sql, stored, wall.millis());
      refund
          .filter(paid -> paid.at().toEpochMilli() >= stored.playedAt())
          .ifPresent(
              paid -> history.add(new GraphPoint(paid.at(), PlayerRating.rounded(now.value()))));
      byRule.put(
          stored.rule().id(),
          new RuleRating(
              PlayerRating.rounded(now.value()),
              PlayerRating.rounded(now.deviation()),
              stored.games(),
              now.isProvisional(),
              stored.results(),
              history,
              stored.opponents(),
              Leaderboards.MIN_OPPONENTS,
              Leaderboards.whyUnranked(owner, stored, wall.millis()),
              refund));
    }
    return byRule;
  }

  private Optional<SeatRating> inSeat(Sql sql, GameSummary game, Color seat) throws SQLException {
    PlayerJson seated = game.players().get(seat);
    if (!game.rated() || seated == null || !seated.player().hasAccount()) {
      return Optional.empty();
    }
    String player = seated.player().id();
    Rating today = current(sql, player, game.rule(), wall.millis()).at(wall.millis());
    return sql.first(
            "select rating_before, provisional, rating_after from rating_changes where game_id = ? and player_id = ?",
            row -> new SeatRating(row.getInt(1), row.getBoolean(2), row.getInt(3) - row.getInt(1)),
            game.id(),
            player)
        .or(
            () ->
                Optional.of(
                    new SeatRating(
                        PlayerRating.rounded(today.value()), today.isProvisional(), null)));
  }

  static PlayerRating current(Sql sql, String player, Rule rule, long now) throws SQLException {
    return sql.first(
            "select * from ratings where player_id = ? and rule = ?",
            RatingStore::read,
            player,
            rule)
        .orElseGet(() -> PlayerRating.first(player, rule, now));
  }

  static PlayerRating read(ResultSet row) throws SQLException {
    return new PlayerRating(
        row.getString("player_id"),
        Sql.named(row, "rule", Rule.class).orElseThrow(),
        new Rating(
            row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility")),
        row.getLong("played_at"),
        new ByColor<>(tally(row, "black"), tally(row, "white")),
        row.getInt("opponents"));
  }

  private static Tally tally(ResultSet row, String seat) throws SQLException {
    return new Tally(
        row.getInt(seat + "_wins"), row.getInt(seat + "_draws"), row.getInt(seat + "_losses"));
  }
}
