package dev.omok.core.engine;

import dev.omok.core.engine.Network.Role;
import dev.omok.core.rules.Rule;
import java.util.Arrays;

/**
 * What the {@link Network} says of a board's position, with no search: its score, and each move's
 * <em>policy</em>, the log-odds that it is the best one.
 */
final class Evaluation {
  /** One log-odds of policy. A policy must fit in sixteen bits. */
  static final int POLICY_UNIT = 512;

  private final SearchBoard board;
  private final Network network;
  private final Accumulator accumulator;
  private final Head[] heads;

  /** For each word of activations, the weights of its even channels and of its odd ones. */
  private final long[] policyWeights = new long[2 * Embedding.WORDS];

  private Embedding embedding;
  private Head head;
  private long evaluated;

  Evaluation(SearchBoard board, Network network, Rule rule) {
    this.board = board;
    this.network = network;
    accumulator = new Accumulator(board);
    heads = Arrays.stream(Role.values()).map(network::head).toArray(Head[]::new);
    embedding = network.embedding(rule);
    head = heads[0];
  }

  /** The position's {@link Score} for the mover. */
  int score() {
    forward();
    int score = (int) (head.value() * Score.UNIT);
    return Math.max(-Score.MAX_STATIC_EVAL, Math.min(Score.MAX_STATIC_EVAL, score));
  }

  /** Gives each move its policy as its priority. */
  void prioritise(MoveList moves) {
    forward();
    packPolicyWeights();
    int last = board.recent(0);
    int beforeLast = board.recent(1);
    for (int i = 0; i < moves.size(); i++) {
      int cell = moves.cell(i);
      float distances =
          head.weight(Head.distanceTerm(cell, last, 0))
              + head.weight(Head.distanceTerm(cell, beforeLast, 1));
      moves.prioritise(i, policy(accumulator.patterns(cell)) + (int) (distances * POLICY_UNIT));
    }
  }

  private void forward() {
    if (embedding.rule() != board.rule()) {
      embedding = network.embedding(board.rule());
    }
    accumulator.catchUp(embedding);
    if (evaluated != board.key()) {
      evaluated = board.key();
      head = heads[Role.of(board.rule(), board.turn()).ordinal()];
      accumulator.copyTo(head.inputs);
      head.forward();
    }
  }

  /** Four weights to a long, the first channel's highest. */
  private void packPolicyWeights() {
    for (int word = 0; word < Embedding.WORDS; word++) {
      int first = Embedding.moverFirst(word, board.turn()) * Long.BYTES;
      long evens = 0;
      long odds = 0;
      for (int input = first; input < first + Long.BYTES; input += 2) {
        evens = (evens << Short.SIZE) + policyWeight(input);
        odds = (odds << Short.SIZE) + policyWeight(input + 1);
      }
      policyWeights[2 * word] = evens;
      policyWeights[2 * word + 1] = odds;
    }
  }

  private int policyWeight(int input) {
    return (int) Math.rint(head.policyWeight(input) * POLICY_UNIT / Embedding.UNIT);
  }

  /** Four channels times four weights in reverse order leaves their dot product in the top lane. */
  private int policy(long patterns) {
    long products = 0;
    for (int word = 0; word < Embedding.WORDS; word++) {
      long activations = Embedding.relu(embedding.sum(patterns, word));
      products += Embedding.evens(activations) * policyWeights[2 * word];
      products += Embedding.odds(activations) * policyWeights[2 * word + 1];
    }
    return (int) (products >> (Long.SIZE - Short.SIZE));
  }
}
