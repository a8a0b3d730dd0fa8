package dev.omok.server.solve;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Players;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.ReviewSettings;
import dev.omok.core.format.Entry;
import dev.omok.core.game.Opening;
import dev.omok.json.ReviewInputs;
import dev.omok.server.platform.refusal.Refused;
import java.util.List;
import java.util.Optional;

/** A game's positions from some move on, and how many moves came before. */
record GameExcerpt(List<Position> positions, int skipped, ReviewSettings settings) {
  /** More than fill the largest board. */
  static final int MAX_MOVES = 700;

  /** What a request may say of a game in place of its record. */
  interface Overrides {
    Optional<Opening> opening();

    Optional<Integer> openingStones();

    Optional<Players> players();
  }

  static GameExcerpt of(Entry record, int from, Overrides given) {
    List<Position> game = ReviewInputs.game(record);
    if (from < 1 || (from > 1 && from >= game.size())) {
      throw Refused.wrong("from", "the number of one of the game's moves");
    }
    if (game.size() - 1 > MAX_MOVES) {
      throw Refused.wrong("moves", "a game of up to " + MAX_MOVES + " moves");
    }
    Optional<Integer> stones = given.openingStones().or(() -> given.opening().map(Opening::stones));
    return new GameExcerpt(
        game.subList(from - 1, game.size()),
        from - 1,
        ReviewInputs.settings(record.asGame(), stones, given.players()));
  }

  /** Throws unless a stone could be put there in place of the move with this number. */
  GameExcerpt checkTry(int ply, Point move) {
    if (ply < 1 || ply >= positions.size()) {
      throw Refused.wrong("ply", "the number of one of the game's moves");
    }
    Board board = positions.get(ply - 1).board();
    if (!board.contains(move)) {
      throw Refused.invalid("off-board", "The move to try is off the board.");
    }
    if (!board.isFree(move)) {
      throw Refused.invalid("occupied", "The move to try is on a stone.");
    }
    return this;
  }
}
