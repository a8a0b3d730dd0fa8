package dev.omok.core.engine;

import dev.omok.core.engine.Weights.Use;
import java.util.stream.IntStream;

/**
 * A position as {@link Evaluation#score} sees it, and how it turned out.
 *
 * @param weights the weights that its score adds up
 * @param counts how many times each is added; negative for the opponent's
 * @param chance the mover's chance of winning, which the score should predict
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of numbers, and samples are never compared.
record ValueSample(int[] weights, int[] counts, double chance) {
  static ValueSample of(SearchBoard board, double chance) {
    int[] counts = new int[Weights.FIRST_DISTANCE];
    add(board, board.turn(), Use.MOVER, 1, counts);
    add(board, board.opponent(), Use.OPPONENT, -1, counts);
    int[] used = IntStream.range(0, counts.length).filter(i -> counts[i] != 0).toArray();
    return new ValueSample(used, IntStream.of(used).map(i -> counts[i]).toArray(), chance);
  }

  ValueSample withChance(double chance) {
    return new ValueSample(weights, counts, chance);
  }

  private static void add(SearchBoard board, int side, Use use, int sign, int[] counts) {
    int table = Weights.table(use, board.winCondition(side).hasFouls());
    int[] places = new int[Weights.PER_CROSS];
    for (int cell = board.nextFree(-1); cell != Cell.NONE; cell = board.nextFree(cell)) {
      Weights.places(board.cross(side, cell), places);
      for (int place : places) {
        // Empty space must be worth nothing, or the score would depend on the board's size.
        counts[table + place] += place >= Weights.row(Shape.CLOSED_TWO) ? sign : 0;
      }
    }
  }
}
