package dev.omok.server.play.live;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.server.player.Player;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game as it stands at one moment, with all that a message about it needs.
 *
 * @param invited the one player who may join, if the game is a challenge by name
 * @param showsTournament whether its tournament's id may be given, which opens an unlisted one
 * @param players by id
 * @param now the time on the service clock
 * @param heldForMs how much longer that clock stands still after a restart
 * @param pausedMs how far the wall clock is ahead of it
 */
public record GameView(
    String id,
    boolean listed,
    @Nullable String invited,
    boolean showsTournament,
    Game game,
    Map<String, Player> players,
    long now,
    long heldForMs,
    long pausedMs) {
  /** The date of a coming time on the service clock, unless an outage puts it off. */
  Optional<Instant> dateOf(OptionalLong time) {
    return time.stream().mapToObj(ms -> Instant.ofEpochMilli(ms + pausedMs)).findFirst();
  }

  public Optional<Player> player(Color seat) {
    return game.player(seat).map(seated -> players.getOrDefault(seated, new Player(seated, "")));
  }

  /** A view is a stranger's until it is made this person's. */
  public GameView seenBy(@Nullable String person) {
    return showsTournament
            || game.terms().tournament() == null
            || person == null
            || game.seatOf(person).isEmpty()
        ? this
        : new GameView(id, listed, invited, true, game, players, now, heldForMs, pausedMs);
  }
}
