package dev.omok.core.engine;

import dev.omok.core.engine.Weights.Use;

/** The threat and the summed {@link Weights} of every cross, for a side on given terms. */
final class CrossTable {
  private final Terms terms;
  private final byte[] threats = new byte[Shape.CROSSES];
  private final short[] asMover = new short[Shape.CROSSES];
  private final short[] asWaiter = new short[Shape.CROSSES];
  private final short[] attacks = new short[Shape.CROSSES];
  private final short[] defences = new short[Shape.CROSSES];

  CrossTable(Weights weights, Terms terms) {
    this.terms = terms;
    int[] places = new int[Weights.PER_CROSS];
    for (int cross = 0; cross < Shape.CROSSES; cross++) {
      if (Shape.count(cross, Shape.COUNT, Shape.MASK) == 0) {
        Weights.places(cross, places);
        threats[cross] = (byte) Threat.of(cross, terms);
        asMover[cross] = sum(weights, Use.MOVER, places);
        asWaiter[cross] = sum(weights, Use.WAITER, places);
        attacks[cross] = sum(weights, Use.ATTACK, places);
        defences[cross] = sum(weights, Use.DEFENCE, places);
      }
    }
  }

  Terms terms() {
    return terms;
  }

  int threat(int cross) {
    return threats[cross];
  }

  int asMover(int cross) {
    return asMover[cross];
  }

  int asWaiter(int cross) {
    return asWaiter[cross];
  }

  int attack(int cross) {
    return attacks[cross];
  }

  int defence(int cross) {
    return defences[cross];
  }

  private short sum(Weights weights, Use use, int[] places) {
    int table = Weights.table(use, terms.hasFouls());
    int sum = 0;
    for (int place : places) {
      sum += weights.get(table + place);
    }
    return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum));
  }
}
