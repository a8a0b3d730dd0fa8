package dev.omok.core.engine;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;

/** Fits the weights of a position's score: logistic regression by Newton's method. */
final class ValueFit {
  private static final int SIZE = Weights.table(Weights.Use.ATTACK, false);
  private static final int STEPS = 6;

  /** Pulls weights towards zero, so that a rare shape does not learn noise. */
  private static final double RIDGE = 30;

  private ValueFit() {}

  /** Replaces its part of {@code weights}, which are in log-odds, and returns the mean loss. */
  static double fit(List<ValueSample> samples, double[] weights) {
    Arrays.fill(weights, 0, SIZE, 0);
    double loss = 0;
    for (int step = 0; step < STEPS; step++) {
      double[] slope = new double[SIZE];
      double[][] curvature = new double[SIZE][SIZE];
      loss = 0;
      for (ValueSample sample : samples) {
        loss += add(sample, weights, slope, curvature);
      }
      for (int i = 0; i < SIZE; i++) {
        slope[i] += RIDGE * weights[i];
        curvature[i][i] += RIDGE;
      }
      double[] change =
          new LUDecomposition(new Array2DRowRealMatrix(curvature, false))
              .getSolver()
              .solve(new ArrayRealVector(slope))
              .toArray();
      for (int i = 0; i < SIZE; i++) {
        weights[i] -= change[i];
      }
    }
    return loss / samples.size();
  }

  static double chance(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  private static double add(
      ValueSample sample, double[] weights, double[] slope, double[][] curvature) {
    int[] used = sample.weights();
    int[] counts = sample.counts();
    double logOdds = 0;
    for (int i = 0; i < used.length; i++) {
      logOdds += weights[used[i]] * counts[i];
    }
    double predicted = chance(logOdds);
    for (int i = 0; i < used.length; i++) {
      slope[used[i]] += (predicted - sample.chance()) * counts[i];
      double bend = predicted * (1 - predicted) * counts[i];
      double[] row = curvature[used[i]];
      for (int j = 0; j < used.length; j++) {
        row[used[j]] += bend * counts[j];
      }
    }
    return Math.log1p(Math.exp(logOdds)) - sample.chance() * logOdds;
  }
}
