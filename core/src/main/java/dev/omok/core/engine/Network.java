package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The weights of the small neural network that scores positions and ranks moves.
 *
 * <p>Each line pattern has a vector, the sum of one for its neighbours and one for its shapes. The
 * {@link Embedding} adds up a free point's four vectors and keeps what is positive: the point's
 * <em>activations</em>. The {@link Accumulator} sums the first of them over the board, and a {@link
 * Head} turns the sums into a score, and into the weights that turn the rest into the point's
 * policy.
 *
 * <p>The neighbours' vectors come first, and all rules share them. Then each {@link Role} has a
 * block: its shapes' vectors, and its head.
 */
final class Network {
  /** A side under a rule. Each has weights of its own. */
  enum Role {
    FREESTYLE,
    STANDARD,
    CARO,
    OMOK,
    RENJU_BLACK,
    RENJU_WHITE;

    static Role of(Rule rule, int side) {
      return switch (rule) {
        case FREESTYLE -> FREESTYLE;
        case STANDARD -> STANDARD;
        case CARO, FREESTYLE_CARO -> CARO;
        case OMOK -> OMOK;
        case RENJU -> side == SearchBoard.BLACK ? RENJU_BLACK : RENJU_WHITE;
      };
    }

    /** Where its block of weights begins. */
    int block() {
      return SHARED + ordinal() * BLOCK;
    }

    /** Where its head's weights begin. */
    int head() {
      return block() + SHAPES;
    }
  }

  // A pattern's vector, as one side sees it, has channels for the score and then for the policy.
  static final int VALUE_CHANNELS = 16;
  static final int POLICY_CHANNELS = 32;
  static final int CHANNELS = VALUE_CHANNELS + POLICY_CHANNELS;

  static final int SHARED = PatternTable.NEIGHBOURHOODS * CHANNELS;
  static final int SHAPES = PatternTable.SHAPE_PAIRS * CHANNELS;
  static final int BLOCK = SHAPES + Head.WEIGHTS;
  static final int WEIGHTS = SHARED + Role.values().length * BLOCK;

  /** A weight is stored as a big-endian short, in units of one over this. */
  private static final float STORED_UNIT = 4096;

  /** The largest weight that can be stored. */
  static final float MAX_WEIGHT = Short.MAX_VALUE / STORED_UNIT;

  private final float[] weights;
  private final Map<Rule, Embedding> embeddings = new ConcurrentHashMap<>();

  Network(float[] weights) {
    this.weights = weights.clone();
  }

  /** The network that Omok comes with. */
  static Network trained() {
    return Trained.NETWORK;
  }

  static Network parse(byte[] bytes) {
    if (bytes.length != WEIGHTS * Short.BYTES) {
      throw new IllegalArgumentException(
          "This is no network: it has "
              + bytes.length
              + " bytes, and should have "
              + WEIGHTS * Short.BYTES);
    }
    ShortBuffer stored = ByteBuffer.wrap(bytes).asShortBuffer();
    float[] weights = new float[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
      weights[i] = stored.get(i) / STORED_UNIT;
    }
    return new Network(weights);
  }

  /** What {@link #parse} reads. */
  byte[] bytes() {
    ByteBuffer stored = ByteBuffer.allocate(WEIGHTS * Short.BYTES);
    for (float weight : weights) {
      stored.putShort((short) Math.round(weight * STORED_UNIT));
    }
    return stored.array();
  }

  /**
   * A weight as a whole number of units. TeaVM's Math.round takes negative halves the other way.
   */
  static int quantise(float weight, int unit) {
    return (int) Math.floor((double) weight * unit + 0.5);
  }

  float[] weights() {
    return weights.clone();
  }

  Embedding embedding(Rule rule) {
    return embeddings.computeIfAbsent(rule, missing -> new Embedding(weights, missing));
  }

  /** A head for one thread. */
  Head head(Role role) {
    return new Head(weights, role.head());
  }

  /** Read on first use, so that the tuner can run without it. */
  private static final class Trained {
    static final Network NETWORK = read();

    private static Network read() {
      try (InputStream in = Network.class.getResourceAsStream("network.bin")) {
        return parse(Objects.requireNonNull(in, "core has no network.bin").readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
