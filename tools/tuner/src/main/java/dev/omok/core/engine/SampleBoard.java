package dev.omok.core.engine;

import dev.omok.core.engine.TrainingGame.Ply;
import java.util.Arrays;
import java.util.List;

/**
 * A sample's position as the network's first layer sees it. It does what the {@link Accumulator}
 * does, from scratch, and keeps each point's activations for the backward pass.
 */
final class SampleBoard {
  /** As far from a stone as {@link MoveGenerator#replies} looks. */
  private static final int REACH = 2;

  private final Bitboards bitboards = new Bitboards();
  private final int[] stoneRows = new int[Cell.STRIDE];
  private final MoveList moves = new MoveList();
  private final MoveList active = new MoveList();
  private final long[] patterns = new long[Cell.COUNT];
  private final long[] activeInputs = new long[Cell.COUNT];
  private final long[] words = new long[Cell.COUNT * Embedding.WORDS];

  /** Reads a sample, and fills a head's inputs. */
  void load(Sample sample, Embedding embedding, float[] inputs) {
    int size = sample.game().size();
    bitboards.clear(size, size);
    Arrays.fill(stoneRows, 0);
    List<Ply> plies = sample.game().plies();
    for (int ply = 0; ply < sample.ply(); ply++) {
      int stone = plies.get(ply).played();
      bitboards.toggle(stone, ply % 2);
      stoneRows[Cell.row(stone)] |= 1 << Cell.col(stone);
    }
    moves.clear();
    active.clear();
    Arrays.fill(inputs, 0);
    for (int row = 0; row < size; row++) {
      int near = nearStones(row);
      for (int free = ~stoneRows[row] & ((1 << size) - 1); free != 0; free &= free - 1) {
        int cell = Cell.of(row, Integer.numberOfTrailingZeros(free));
        activate(cell, sample.mover(), embedding);
        addTo(inputs, cell, Accumulator.INPUT_SCALE * Embedding.UNIT);
        if ((near & Integer.lowestOneBit(free)) != 0) {
          moves.add(cell);
        }
      }
    }
  }

  /** The free points near a stone. */
  MoveList moves() {
    return moves;
  }

  /** How many points have a positive activation. */
  int activePoints() {
    return active.size();
  }

  int activePoint(int index) {
    return active.cell(index);
  }

  long patterns(int cell) {
    return patterns[cell];
  }

  /** A bit for each of a point's positive activations, the mover's first. */
  long activeInputs(int cell) {
    return activeInputs[cell];
  }

  /** The dot product of a point's activations and some weights. */
  float dot(int cell, float[] weights) {
    float sum = 0;
    for (long inputs = activeInputs[cell]; inputs != 0; inputs &= inputs - 1) {
      int input = Long.numberOfTrailingZeros(inputs);
      sum += weights[input] * activation(cell, input);
    }
    return sum;
  }

  /** Adds a multiple of a point's activations to some sums. */
  void addTo(float[] sums, int cell, float factor) {
    for (long inputs = activeInputs[cell]; inputs != 0; inputs &= inputs - 1) {
      int input = Long.numberOfTrailingZeros(inputs);
      sums[input] += factor * activation(cell, input);
    }
  }

  private float activation(int cell, int input) {
    long word = words[cell * Embedding.WORDS + (input >> 3)];
    return (byte) (word >>> ((input & 7) * Byte.SIZE)) * (1f / Embedding.UNIT);
  }

  private void activate(int cell, int mover, Embedding embedding) {
    patterns[cell] = embedding.patterns().numbersAt(bitboards, cell);
    long positive = 0;
    for (int word = 0; word < Embedding.WORDS; word++) {
      long activations =
          Embedding.relu(embedding.sum(patterns[cell], Embedding.moverFirst(word, mover)));
      words[cell * Embedding.WORDS + word] = activations;
      positive |= positiveBytes(activations) << (word * Long.BYTES);
    }
    activeInputs[cell] = positive;
    if (positive != 0) {
      active.add(cell);
    }
  }

  /** A bit for each byte that is not 0. The multiplication gathers the bytes' top bits. */
  private static long positiveBytes(long activations) {
    long topBits = (activations + 0x7F7F_7F7F_7F7F_7F7FL) & 0x8080_8080_8080_8080L;
    return (topBits * 0x0002_0408_1020_4081L) >>> (Long.SIZE - Byte.SIZE);
  }

  private int nearStones(int row) {
    int near = 0;
    for (int other = Math.max(0, row - REACH); other <= row + REACH; other++) {
      near |= stoneRows[other];
    }
    for (int i = 0; i < REACH; i++) {
      near |= (near << 1) | (near >> 1);
    }
    return near;
  }
}
