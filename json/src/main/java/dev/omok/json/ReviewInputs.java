package dev.omok.json;

import static java.util.Objects.requireNonNull;

import dev.omok.core.engine.Players;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.ReviewSettings;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.format.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a game into what a reviewer takes. */
public final class ReviewInputs {
  private ReviewInputs() {}

  /** What a record itself tells of its opening and its players. */
  public static ReviewSettings settings(GameRecord game) {
    GameInfo info = game.info();
    int stones = Math.min(info.openingStones(), game.size() * game.size());
    return new ReviewSettings(stones, info.hasSetOpening() ? Players.PROGRAMS : Players.PEOPLE);
  }

  /** The same, except where the caller knows better. */
  public static ReviewSettings settings(
      GameRecord game, Optional<Integer> openingStones, Optional<Players> players) {
    ReviewSettings stated = settings(game);
    return new ReviewSettings(
        openingStones.orElse(stated.openingStones()), players.orElse(stated.players()));
  }

  /**
   * The positions of {@link SolverInputs#game}, for a game that may also end on a forbidden move.
   *
   * @throws FormatException if the entry is no game, or has a move on a stone or off the board
   */
  public static List<Position> game(Entry entry) {
    GameRecord game = entry.asGame();
    Replay replay = game.replay();
    if (replay.reason() != Replay.Reason.FORBIDDEN) {
      return SolverInputs.game(entry);
    }
    int legal = replay.ply().orElseThrow() - 1;
    List<Position> positions =
        new ArrayList<>(SolverInputs.game(new Entry.Game(game.upTo(legal), entry.line())));
    Move foul = game.moves().get(legal);
    positions.set(legal, new Position(positions.get(legal).board(), game.rule(), foul.color()));
    positions.add(positions.get(legal).after(requireNonNull(foul.point())));
    return positions;
  }
}
