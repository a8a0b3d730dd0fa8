package dev.omok.core.engine;

/**
 * The {@link Network}'s last layers for one role. The inputs are the summed activations, the
 * mover's first. A hidden layer reads them, and gives the score and the weights of the policy, so
 * that whether to attack or to defend can depend on the whole board.
 */
final class Head {
  static final int INPUTS = 2 * Network.CHANNELS;
  static final int HIDDEN = 16;

  /** What the hidden layer keeps of a negative sum, so that training can revive a unit. */
  static final float LEAK = 1f / 8;

  /** Distances of this many rows or columns, or more, count alike. */
  static final int FAR = 5;

  static final int DISTANCES = FAR * (FAR + 1) / 2 + 1;

  // Where each layer begins in a head's weights. A unit's weights are followed by its bias.
  static final int HIDDEN_LAYER = 0;
  static final int VALUE_LAYER = HIDDEN_LAYER + HIDDEN * (INPUTS + 1);
  static final int POLICY_LAYER = VALUE_LAYER + HIDDEN + 1;

  /** A move's policy also has a term for its distance from each of the last two stones. */
  static final int DISTANCE_TERMS = POLICY_LAYER + INPUTS * (HIDDEN + 1);

  static final int WEIGHTS = DISTANCE_TERMS + 2 * DISTANCES;

  final float[] inputs = new float[INPUTS];
  final float[] hidden = new float[HIDDEN];

  private final float[] weights = new float[WEIGHTS];

  Head(float[] network, int start) {
    System.arraycopy(network, start, weights, 0, WEIGHTS);
  }

  /** Fills {@link #hidden} from {@link #inputs}. */
  void forward() {
    for (int unit = 0; unit < HIDDEN; unit++) {
      float sum = unit(HIDDEN_LAYER + unit * (INPUTS + 1), inputs, INPUTS);
      hidden[unit] = (1 + LEAK) / 2 * sum + (1 - LEAK) / 2 * Math.abs(sum);
    }
  }

  /** The log-odds that the mover wins. */
  float value() {
    return unit(VALUE_LAYER, hidden, HIDDEN);
  }

  /** What a whole unit of one of a point's activations adds to its policy, in log-odds. */
  float policyWeight(int input) {
    return unit(POLICY_LAYER + input * (HIDDEN + 1), hidden, HIDDEN);
  }

  float weight(int index) {
    return weights[index];
  }

  /** The index of the term for a cell's distance from the stone played {@code age} moves ago. */
  static int distanceTerm(int cell, int stone, int age) {
    int rows = Math.abs(Cell.row(cell) - Cell.row(stone));
    int cols = Math.abs(Cell.col(cell) - Cell.col(stone));
    int longer = Math.max(rows, cols);
    int distance = Math.min(DISTANCES - 1, longer * (longer + 1) / 2 + Math.min(rows, cols));
    return DISTANCE_TERMS + age * DISTANCES + distance;
  }

  /** Four running sums, since one would make each addition wait for the last. */
  private float unit(int start, float[] values, int count) {
    float a = weights[start + count];
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0; i < count; i += 4) {
      a += weights[start + i] * values[i];
      b += weights[start + i + 1] * values[i + 1];
      c += weights[start + i + 2] * values[i + 2];
      d += weights[start + i + 3] * values[i + 3];
    }
    return (a + b) + (c + d);
  }
}
