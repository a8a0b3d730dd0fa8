package dev.omok.core.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fits the weights of a move's policy: softmax regression by AdaGrad. */
final class PolicyFit {
  private static final int FIRST = Weights.table(Weights.Use.ATTACK, false);
  private static final int PASSES = 3;
  private static final int BATCH = 32;
  private static final double RATE = 0.1;

  private PolicyFit() {}

  /** Replaces its part of {@code weights}, which are in log-odds, and returns the mean loss. */
  static double fit(List<PolicySample> samples, double[] weights) {
    Arrays.fill(weights, FIRST, Weights.COUNT, 0);
    List<PolicySample> shuffled = new ArrayList<>(samples);
    double[] slope = new double[Weights.COUNT];
    double[] travelled = new double[Weights.COUNT];
    double loss = 0;
    for (int pass = 0; pass < PASSES; pass++) {
      Collections.shuffle(shuffled, new Random(pass));
      loss = 0;
      for (int i = 0; i < shuffled.size(); i++) {
        loss += add(shuffled.get(i), weights, slope);
        if ((i + 1) % BATCH == 0) {
          descend(weights, slope, travelled);
        }
      }
    }
    return loss / samples.size();
  }

  private static double add(PolicySample sample, double[] weights, double[] slope) {
    short[] used = sample.weights();
    double[] odds = new double[sample.moves()];
    for (int i = 0; i < used.length; i++) {
      odds[i / PolicySample.PER_MOVE] += weights[used[i]];
    }
    Arrays.setAll(odds, move -> Math.exp(odds[move]));
    double total = Arrays.stream(odds).sum();
    for (int move = 0; move < odds.length; move++) {
      double error = odds[move] / total - (move == sample.best() ? 1 : 0);
      for (int i = 0; i < PolicySample.PER_MOVE; i++) {
        slope[used[move * PolicySample.PER_MOVE + i]] += error;
      }
    }
    return -Math.log(odds[sample.best()] / total);
  }

  private static void descend(double[] weights, double[] slope, double[] travelled) {
    for (int i = FIRST; i < Weights.COUNT; i++) {
      travelled[i] += slope[i] * slope[i];
      weights[i] -= RATE * slope[i] / Math.sqrt(1 + travelled[i]);
      slope[i] = 0;
    }
  }
}
