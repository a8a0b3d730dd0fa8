package dev.omok.server.rating;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import dev.omok.league.rating.Rating;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.Endings;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.PlayerJson;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Standing;
import dev.omok.server.rating.PlayerRating.Tally;
import dev.omok.server.work.Chores;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Ratings and their history. Every node applies the games that have ended, one at a time. */
@Singleton
@RegisterForReflection
final class RatingStore implements PlayerData {
  static final int LEADERS = 100;
  static final Duration ACTIVE_FOR = Duration.ofDays(30);

  /** How many games a profile's graph shows. */
  private static final int GRAPH_GAMES = 300;

  /** This runs on the writer, so a long queue is taken in short turns. */
  private static final int GAMES_PER_TURN = 20;

  /** For a signal that was lost, or a crash between a game's end and its rating. */
  private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

  record GraphPoint(Instant at, int rating) {}

  record RuleRating(
      int rating,
      int deviation,
      int games,
      boolean provisional,
      ByColor<Tally> results,
      List<GraphPoint> history) {}

  record SeatRating(int rating, boolean provisional, @Nullable Integer change) {}

  record Leader(int rank, Player player, int rating, int games) {}

  private final Database database;
  private final InstantSource wall;

  RatingStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    database.listen(
        signal -> {
          if (signal.topic().equals(Endings.RATINGS)) {
            Chores.detach(catchUp());
          }
        },
        () -> {});
    var unused = chores.every(LOOK_EVERY, this::catchUp);
  }

  /** Completes once every game that had ended has counted. */
  CompletableFuture<Boolean> catchUp() {
    return database
        .scan(sql -> Endings.areWaiting(sql, Endings.RATINGS))
        .thenCompose(
            waiting ->
                waiting ? database.write(keys(), RatingStore::applySome) : completedFuture(false))
        .thenCompose(more -> more ? catchUp() : completedFuture(false));
  }

  /** By the rule's id. */
  CompletableFuture<Map<String, RuleRating>> of(String player) {
    return catchUp().thenCompose(done -> database.scan(sql -> of(sql, player, GRAPH_GAMES)));
  }

  /** The ratings with which a game was played and what it changed, or for now today's ratings. */
  CompletableFuture<ByColor<Optional<SeatRating>>> inGame(GameSummary game) {
    return catchUp()
        .thenCompose(
            done ->
                database.scan(
                    sql ->
                        new ByColor<>(
                            inSeat(sql, game, Color.BLACK), inSeat(sql, game, Color.WHITE))));
  }

  /** The best of the people who have played lately and whose rating is established. */
  CompletableFuture<List<Leader>> leaders(Rule rule) {
    long now = wall.millis();
    return database.scan(
        sql -> {
          // More than are shown, since some are bots or banned.
          List<PlayerRating> best =
              sql.list(
                  "select * from ratings where rule = ? and played_at >= ? and deviation < ? order by rating desc, player_id limit ?",
                  RatingStore::read,
                  rule,
                  now - ACTIVE_FOR.toMillis(),
                  Rating.PROVISIONAL_DEVIATION,
                  5 * LEADERS);
          Map<String, Standing> standings =
              PlayerStore.standings(sql, best.stream().map(PlayerRating::player));
          List<Leader> leaders = new ArrayList<>();
          for (PlayerRating one : best) {
            Standing standing = requireNonNull(standings.get(one.player()));
            if (leaders.size() < LEADERS
                && !one.at(now).isProvisional()
                && !standing.player().bot()
                && standing.ban(now).isEmpty()) {
              leaders.add(
                  new Leader(
                      leaders.size() + 1,
                      standing.player(),
                      PlayerRating.rounded(one.rating().value()),
                      one.games()));
            }
          }
          return leaders;
        });
  }

  @Override
  public List<String> keys() {
    return List.of(Endings.RATINGS);
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("ratings", of(sql, player, Integer.MAX_VALUE));
  }

  /** The games that the player has just resigned still count for their opponents. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    boolean more = true;
    while (more) {
      more = applySome(sql);
    }
    sql.update("delete from rating_changes where player_id = ?", player);
    sql.update("delete from ratings where player_id = ?", player);
  }

  /** Whether more may be waiting. */
  private static boolean applySome(Sql sql) throws SQLException {
    List<Endings.Ending> games = Endings.take(sql, Endings.RATINGS, GAMES_PER_TURN);
    for (Endings.Ending game : games) {
      List<String> ids = List.of(game.players().black(), game.players().white());
      if (ids.stream().map(PlayerStore.lookUp(sql, ids.stream())).allMatch(Player::hasAccount)) {
        PlayerRating black = current(sql, game.players().black(), game.rule(), game.at());
        PlayerRating white = current(sql, game.players().white(), game.rule(), game.at());
        save(sql, game, black, black.after(game, Color.BLACK, white));
        save(sql, game, white, white.after(game, Color.WHITE, black));
      }
    }
    return games.size() == GAMES_PER_TURN;
  }

  private static void save(Sql sql, Endings.Ending game, PlayerRating before, PlayerRating after)
      throws SQLException {
    Rating rating = after.rating();
    Tally black = after.results().black();
    Tally white = after.results().white();
    sql.update(
        "delete from ratings where player_id = ? and rule = ?", after.player(), after.rule());
    sql.update(
        """
        insert into ratings (player_id, rule, rating, deviation, volatility, played_at,
          black_wins, black_draws, black_losses, white_wins, white_draws, white_losses)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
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
        white.losses());
    sql.update(
        """
        insert into rating_changes (player_id, rule, number, game_id, played_at, rating_before, rating_after, provisional)
        values (?, ?, ?, ?, ?, ?, ?, ?)
        """,
        after.player(),
        after.rule(),
        after.games(),
        game.gameId(),
        after.playedAt(),
        PlayerRating.rounded(before.rating().value()),
        PlayerRating.rounded(rating.value()),
        before.at(game.at()).isProvisional());
  }

  private Map<String, RuleRating> of(Sql sql, String player, int games) throws SQLException {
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
      byRule.put(
          stored.rule().id(),
          new RuleRating(
              PlayerRating.rounded(now.value()),
              PlayerRating.rounded(now.deviation()),
              stored.games(),
              now.isProvisional(),
              stored.results(),
              history));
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

  private static PlayerRating read(ResultSet row) throws SQLException {
    return new PlayerRating(
        row.getString("player_id"),
        Sql.named(row, "rule", Rule.class).orElseThrow(),
        new Rating(
            row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility")),
        row.getLong("played_at"),
        new ByColor<>(tally(row, "black"), tally(row, "white")));
  }

  private static Tally tally(ResultSet row, String seat) throws SQLException {
    return new Tally(
        row.getInt(seat + "_wins"), row.getInt(seat + "_draws"), row.getInt(seat + "_losses"));
  }
}
