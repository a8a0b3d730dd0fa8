package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.game.Game;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.ClockJson;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's game, as a small board shows it.
 *
 * @param line the five that won it, if one did
 */
@RegisterForReflection
record LiveBoard(
    int round,
    int board,
    String gameId,
    ByColor<String> players,
    List<@Nullable Point> moves,
    Optional<Color> turn,
    List<Point> line,
    Optional<BoardClocks> clock) {
  record BoardClocks(long blackMs, long whiteMs, Optional<Color> running) {}

  /**
   * @param now on the service clock
   */
  static LiveBoard of(Fixture fixture, Game game, long now) {
    return new LiveBoard(
        fixture.round(),
        fixture.board(),
        requireNonNull(fixture.gameId()),
        ByColor.of(seat -> game.player(seat).orElseThrow()),
        game.moves(),
        game.turn(),
        game.winningLine().map(Line::stones).orElse(List.of()),
        ClockJson.of(game.settings().clock())
            .map(
                control ->
                    new BoardClocks(
                        game.remainingMs(Color.BLACK, now),
                        game.remainingMs(Color.WHITE, now),
                        game.runningClock().filter(seat -> game.offUntil(seat, now).isEmpty()))));
  }
}
