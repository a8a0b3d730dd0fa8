package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The stones and choices of a game so far, from which its opening names the next step.
 *
 * @param plies how many moves have been made; nothing here assumes that each one left a stone
 * @param fixedPlies how many were made before colours were settled; they cannot be taken back
 */
record Progress(
    OpeningRule opening,
    Board board,
    List<Stone> stones,
    List<Choice> choices,
    int plies,
    int fixedPlies) {
  static Progress start(OpeningRule opening, int size) {
    return new Progress(opening, Board.empty(size), List.of(), List.of(), 0, 0);
  }

  Step step() {
    return opening.next(this);
  }

  Color turn() {
    return step().seat();
  }

  int nextPly() {
    return plies + 1;
  }

  Color nextStone() {
    return Stone.colorOf(nextPly());
  }

  Optional<Stone> stoneOf(int ply) {
    return ply > plies
        ? Optional.empty()
        : stones.stream().filter(stone -> stone.ply() == ply).findFirst();
  }

  Progress with(Stone stone) {
    return new Progress(
        opening,
        board.with(stone.point(), stone.color()),
        appended(stones, stone),
        choices,
        stone.ply(),
        step().phase() == Phase.PLAY ? fixedPlies : stone.ply());
  }

  Progress with(Choice choice) {
    return new Progress(opening, board, stones, appended(choices, choice), plies, fixedPlies);
  }

  Progress firstPlies(int count) {
    List<Stone> kept = stones.stream().filter(stone -> stone.ply() <= count).toList();
    Board earlier = Board.empty(board.rows());
    for (Stone stone : kept) {
      earlier = earlier.with(stone.point(), stone.color());
    }
    return new Progress(opening, earlier, kept, choices, count, fixedPlies);
  }

  /** How many plies stay if this colour's last one is taken back; empty if it has none to take. */
  OptionalInt pliesBeforeLast(Color color) {
    int kept = plies - (nextStone() == color ? 2 : 1);
    return kept >= fixedPlies ? OptionalInt.of(kept) : OptionalInt.empty();
  }

  private static <T> List<T> appended(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return Collections.unmodifiableList(longer);
  }
}
