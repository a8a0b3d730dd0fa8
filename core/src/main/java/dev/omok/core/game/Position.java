package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * The stones of a game and the step of the opening that they have reached.
 *
 * @param fixedPlies how many stones Swap2 has settled; they cannot be taken back
 */
record Position(Board board, List<Stone> stones, Phase phase, int fixedPlies) {
  static Position start(Settings settings) {
    Phase phase = settings.opening() == Opening.SWAP2 ? Phase.PLACE_THREE : Phase.PLAY;
    return new Position(Board.empty(settings.size()), List.of(), phase, 0);
  }

  int nextPly() {
    return stones.size() + 1;
  }

  Color nextStone() {
    return Stone.colorOf(nextPly());
  }

  Color turn() {
    return phase.seat(nextStone());
  }

  Position with(Stone stone) {
    List<Stone> more = new ArrayList<>(stones.size() + 1);
    more.addAll(stones);
    more.add(stone);
    return new Position(
        board.with(stone.point(), stone.color()),
        Collections.unmodifiableList(more),
        phase.afterStone(more.size()),
        phase == Phase.PLAY ? fixedPlies : more.size());
  }

  Position after(Choice choice) {
    return new Position(
        board, stones, choice == Choice.PLACE_TWO ? Phase.PLACE_TWO : Phase.PLAY, fixedPlies);
  }

  Position firstPlies(int plies) {
    List<Stone> kept = List.copyOf(stones.subList(0, plies));
    Board earlier = Board.empty(board.rows());
    for (Stone stone : kept) {
      earlier = earlier.with(stone.point(), stone.color());
    }
    return new Position(earlier, kept, phase, fixedPlies);
  }

  /** How many stones stay if this colour's last one is taken back; empty if it has none to take. */
  OptionalInt pliesBeforeLast(Color color) {
    int plies = stones.size() - (nextStone() == color ? 2 : 1);
    return plies >= fixedPlies ? OptionalInt.of(plies) : OptionalInt.empty();
  }
}
