package dev.omok.server.browse;

import dev.omok.server.platform.db.Database;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.PlayerJson;
import dev.omok.server.play.store.PastGames;
import dev.omok.server.player.AccountSearch;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Standing;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Games and accounts that anyone may be shown. Only a public game makes a player "active". */
@Singleton
final class Showcase {
  private static final int GAMES = 6;
  private static final int PLAYERS = 20;

  record ActivePlayer(Player player, Instant playedAt) {}

  private final Database database;
  private final InstantSource wall;

  Showcase(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  /**
   * @param hidden the players whom the caller blocks or is blocked by
   */
  List<GameSummary> recentGames(Set<String> hidden) {
    return database.scan(sql -> PastGames.latestPublic(sql, 5 * GAMES)).join().stream()
        .filter(game -> playersOf(game).map(Player::id).noneMatch(hidden::contains))
        .limit(GAMES)
        .toList();
  }

  List<ActivePlayer> activePlayers(Set<String> hidden) {
    Map<String, ActivePlayer> latest = new LinkedHashMap<>();
    for (GameSummary game : database.scan(sql -> PastGames.latestPublic(sql, 5 * PLAYERS)).join()) {
      playersOf(game)
          .filter(player -> player.hasAccount() && !hidden.contains(player.id()))
          .forEach(
              player ->
                  latest.putIfAbsent(player.id(), new ActivePlayer(player, game.updatedAt())));
    }
    database
        .scan(sql -> PlayerStore.standings(sql, latest.keySet().stream()))
        .join()
        .values()
        .stream()
        .filter(standing -> standing.ban(wall.millis()).isPresent())
        .map(Standing::player)
        .forEach(banned -> latest.remove(banned.id()));
    return latest.values().stream().limit(PLAYERS).toList();
  }

  List<Player> accounts(String partOfName) {
    return database.scan(sql -> AccountSearch.find(sql, partOfName, wall.millis(), PLAYERS)).join();
  }

  PastGames.HeadToHead results(String player, String opponent) {
    return database.scan(sql -> PastGames.between(sql, player, opponent)).join();
  }

  private static Stream<Player> playersOf(GameSummary game) {
    return Stream.of(game.players().black(), game.players().white())
        .filter(Objects::nonNull)
        .map(PlayerJson::player);
  }
}
