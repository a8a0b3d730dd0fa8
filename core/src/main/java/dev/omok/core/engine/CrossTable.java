package dev.omok.core.engine;

import dev.omok.core.engine.Weights.Use;

/**
 * The threat and the summed {@link Weights} of every cross, for a side with a given win condition.
 */
final class CrossTable {
  private final WinCondition condition;
  private final byte[] threats = new byte[Shape.CROSSES];
  private final short[] asMover = new short[Shape.CROSSES];
  private final short[] asOpponent = new short[Shape.CROSSES];
  private final short[] attacks = new short[Shape.CROSSES];
  private final short[] defences = new short[Shape.CROSSES];

  CrossTable(Weights weights, WinCondition condition) {
    this.condition = condition;
    int[] places = new int[Weights.PER_CROSS];
    for (int cross = 0; cross < Shape.CROSSES; cross++) {
      if (Shape.count(cross, Shape.COUNT, Shape.MASK) == 0) {
        Weights.places(cross, places);
        threats[cross] = (byte) Threat.of(cross, condition);
        asMover[cross] = sum(weights, Use.MOVER, places);
        asOpponent[cross] = sum(weights, Use.OPPONENT, places);
        attacks[cross] = sum(weights, Use.ATTACK, places);
        defences[cross] = sum(weights, Use.DEFENCE, places);
      }
    }
  }

  WinCondition winCondition() {
    return condition;
  }

  int threat(int cross) {
    return threats[cross];
  }

  int asMover(int cross) {
    return asMover[cross];
  }

  int asOpponent(int cross) {
    return asOpponent[cross];
  }

  int attack(int cross) {
    return attacks[cross];
  }

  int defence(int cross) {
    return defences[cross];
  }

  private short sum(Weights weights, Use use, int[] places) {
    int table = Weights.table(use, condition.hasFouls());
    int sum = 0;
    for (int place : places) {
      sum += weights.get(table + place);
    }
    return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum));
  }
}
