package dev.omok.server.browse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.store.GameRecords;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Games' positions for lists, without their players, clocks and chat. */
@Singleton
// Caffeine picks these classes by name for a weighted cache, and Quarkus does not register them.
@RegisterForReflection(
    classNames = {
      "com.github.benmanes.caffeine.cache.SSMW",
      "com.github.benmanes.caffeine.cache.PSMW"
    })
final class SmallBoards {
  /** How many moves of finished games are remembered. Each takes about 30 bytes. */
  private static final int KEPT_MOVES = 50_000;

  /**
   * @param moves from Black's, with null for a pass
   * @param line the five that won the game, if one did
   */
  record SmallBoard(String gameId, List<@Nullable Point> moves, List<Point> line) {}

  private final GameRecords games;
  private final Cache<String, SmallBoard> finished =
      Caffeine.newBuilder()
          .maximumWeight(KEPT_MOVES)
          .<String, SmallBoard>weigher((id, board) -> 10 + board.moves().size())
          .build();

  SmallBoards(GameRecords games) {
    this.games = games;
  }

  /** Empty if there is no such game. */
  Optional<SmallBoard> of(String id) {
    return Optional.ofNullable(finished.getIfPresent(id)).or(() -> replay(id));
  }

  private Optional<SmallBoard> replay(String id) {
    List<Event> events = GameIds.isWellFormed(id) ? games.events(id).join() : List.of();
    if (events.isEmpty()) {
      return Optional.empty();
    }
    Game game = Game.replay(events);
    SmallBoard board =
        new SmallBoard(id, game.moves(), game.winningLine().map(Line::stones).orElse(List.of()));
    if (game.status() == Status.OVER) {
      finished.put(id, board);
    }
    return Optional.of(board);
  }
}
