package dev.omok.core.engine;

import static dev.omok.core.engine.Head.HIDDEN;
import static dev.omok.core.engine.Head.INPUTS;

import dev.omok.core.engine.Network.Role;
import dev.omok.core.engine.PatternTable.Pattern;
import dev.omok.core.rules.Rule;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Works out a network's loss on some samples, and its gradient. The forward pass is the engine's
 * own, so training sees the rounding that play will; the gradient passes straight through it.
 */
final class Backpropagation {
  /** The mean cross-entropies of the score, less the labels' own entropy, and of the policy. */
  record Loss(double value, double policy) {}

  /** The policy's gradients are far the larger, and would have the shared layer to themselves. */
  private static final float VALUE_WEIGHT = 6;

  private final Network network;
  private final float[] weights;
  private final float[] gradient = new float[Network.WEIGHTS];
  private final Map<Role, Head> heads = new EnumMap<>(Role.class);

  /** For each rule, the gradient of each pattern's vector, Black's view and then White's. */
  private final Map<Rule, float[]> byPattern = new EnumMap<>(Rule.class);

  private final SampleBoard board = new SampleBoard();
  private final float[] policyWeights = new float[INPUTS];
  private final float[] policyErrors = new float[Cell.COUNT];

  // The loss's slope with respect to each of these.
  private final float[] dPolicyWeights = new float[INPUTS];
  private final float[] dHidden = new float[HIDDEN];
  private final float[] dInputs = new float[INPUTS];

  private double valueLoss;
  private double policyLoss;
  private int values;
  private int policies;

  Backpropagation(Network network, List<Sample> samples) {
    this.network = network;
    weights = network.weights();
    samples.forEach(this::add);
    byPattern.forEach(this::addPatterns);
  }

  Loss loss() {
    return new Loss(valueLoss / values, policyLoss / policies);
  }

  /** The gradient of the samples' summed loss. */
  float[] gradient() {
    return gradient;
  }

  private void add(Sample sample) {
    Rule rule = sample.game().rule();
    Role role = Role.of(rule, sample.mover());
    Head head = heads.computeIfAbsent(role, network::head);
    board.load(sample, network.embedding(rule), head.inputs);
    head.forward();
    Arrays.fill(dHidden, 0);
    Arrays.fill(dInputs, 0);
    addValue(sample, head, role.head());
    addPolicy(sample, head, role.head());
    for (int unit = 0; unit < HIDDEN; unit++) {
      float slope = dHidden[unit] * (head.hidden[unit] > 0 ? 1 : Head.LEAK);
      addUnit(role.head() + Head.HIDDEN_LAYER + unit * (INPUTS + 1), slope, head.inputs, dInputs);
    }
    int patterns = PatternTable.of(rule).size();
    addPoints(sample, byPattern.computeIfAbsent(rule, missing -> new float[patterns * INPUTS]));
  }

  private void addValue(Sample sample, Head head, int start) {
    double predicted = Sample.logistic(head.value());
    double label = sample.chance();
    valueLoss += surprise(label, predicted) + surprise(1 - label, 1 - predicted);
    values++;
    addUnit(
        start + Head.VALUE_LAYER, VALUE_WEIGHT * (float) (predicted - label), head.hidden, dHidden);
  }

  private static double surprise(double label, double predicted) {
    return label == 0 ? 0 : label * Math.log(label / Math.max(predicted, Double.MIN_NORMAL));
  }

  /** Softmax regression over the moves that a search would list. */
  private void addPolicy(Sample sample, Head head, int start) {
    Arrays.fill(policyErrors, 0);
    MoveList moves = board.moves();
    if (moves.indexOf(sample.best()) < 0) {
      return;
    }
    for (int input = 0; input < INPUTS; input++) {
      policyWeights[input] = head.policyWeight(input);
    }
    int last = sample.recent(0);
    int beforeLast = sample.recent(1);
    double[] odds = new double[moves.size()];
    double total = 0;
    for (int i = 0; i < odds.length; i++) {
      int cell = moves.cell(i);
      odds[i] =
          Math.exp(
              board.dot(cell, policyWeights)
                  + head.weight(Head.distanceTerm(cell, last, 0))
                  + head.weight(Head.distanceTerm(cell, beforeLast, 1)));
      total += odds[i];
    }
    policyLoss -= Math.log(odds[moves.indexOf(sample.best())] / total);
    policies++;
    Arrays.fill(dPolicyWeights, 0);
    for (int i = 0; i < odds.length; i++) {
      int cell = moves.cell(i);
      float error = (float) (odds[i] / total) - (cell == sample.best() ? 1 : 0);
      policyErrors[cell] = error;
      gradient[start + Head.distanceTerm(cell, last, 0)] += error;
      gradient[start + Head.distanceTerm(cell, beforeLast, 1)] += error;
      board.addTo(dPolicyWeights, cell, error);
    }
    for (int input = 0; input < INPUTS; input++) {
      int unit = start + Head.POLICY_LAYER + input * (HIDDEN + 1);
      addUnit(unit, dPolicyWeights[input], head.hidden, dHidden);
    }
  }

  /** Passes the slope at a unit's output back to its weights, its bias and its inputs. */
  private void addUnit(int start, float slope, float[] inputs, float[] dUnitInputs) {
    for (int i = 0; i < inputs.length; i++) {
      gradient[start + i] += slope * inputs[i];
      dUnitInputs[i] += slope * weights[start + i];
    }
    gradient[start + inputs.length] += slope;
  }

  /** Passes the slope at each positive activation back to the point's four patterns. */
  private void addPoints(Sample sample, float[] dPatterns) {
    for (int point = 0; point < board.activePoints(); point++) {
      int cell = board.activePoint(point);
      long four = board.patterns(cell);
      for (long active = board.activeInputs(cell); active != 0; active &= active - 1) {
        int input = Long.numberOfTrailingZeros(active);
        float slope =
            dInputs[input] * (Accumulator.INPUT_SCALE * Embedding.UNIT)
                + policyErrors[cell] * policyWeights[input];
        int channel = (input + sample.mover() * Network.CHANNELS) % INPUTS;
        for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
          dPatterns[(char) (four >>> (direction * Short.SIZE)) * INPUTS + channel] += slope;
        }
      }
    }
  }

  /** Passes each pattern's slope on to the two vectors that it adds, unless it is at its limit. */
  private void addPatterns(Rule rule, float[] dPatterns) {
    PatternTable table = PatternTable.of(rule);
    for (int number = 0; number < table.size(); number++) {
      for (int side = SearchBoard.BLACK; side <= SearchBoard.WHITE; side++) {
        Pattern pattern = table.pattern(number, side);
        int neighbours = Embedding.neighbours(pattern);
        int shapes = Embedding.shapes(pattern, Role.of(rule, side));
        for (int channel = 0; channel < Network.CHANNELS; channel++) {
          float slope = dPatterns[number * INPUTS + side * Network.CHANNELS + channel];
          if (slope != 0) {
            float sum =
                (weights[neighbours + channel] + weights[shapes + channel]) * Embedding.UNIT;
            if (slope < 0 ? sum < Embedding.most(pattern) : sum > -Embedding.UNIT) {
              gradient[neighbours + channel] += slope;
              gradient[shapes + channel] += slope;
            }
          }
        }
      }
    }
  }
}
