package dev.omok.server.lobby;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.play.GameSummary;
import dev.omok.server.player.Player;
import dev.omok.server.rating.ShownRating;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Who is waiting for a game, and the public games under way.
 *
 * @param online how many people have a page or a feed open
 * @param bots those that are online
 */
@RegisterForReflection
record Lobby(
    List<Listings.Challenge> challenges,
    List<OpenSearch> searches,
    List<GameSummary> games,
    int online,
    List<Player> bots) {
  static final Lobby EMPTY = new Lobby(List.of(), List.of(), List.of(), 0, List.of());

  /** Telling a crowd of each newcomer would take the square of its size in messages. */
  private static final int COUNTED_EXACTLY = 20;

  record OpenSearch(
      Player player,
      Optional<ShownRating> rating,
      @JsonUnwrapped SearchJson.SearchSettings settings) {}

  /** Without the offers of these players. */
  Lobby without(Set<String> players) {
    return new Lobby(
        challenges.stream().filter(one -> !players.contains(one.game().challenger().id())).toList(),
        searches.stream().filter(one -> !players.contains(one.player().id())).toList(),
        games,
        online,
        bots.stream().filter(bot -> !players.contains(bot.id())).toList());
  }

  /** All but what changes all the time: the moves, and the size of a crowd. */
  List<Object> withoutCounts() {
    return List.of(
        challenges,
        searches,
        games.stream().map(game -> List.of(game.id(), game.players())).toList(),
        Math.min(online, COUNTED_EXACTLY),
        bots);
  }
}
