package dev.omok.core.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Shares games among threads in lots, each with its own seed, so that the threads change nothing.
 */
final class Lots {
  private static final int SIZE = 50;

  private Lots() {}

  static List<TrainingGame> play(
      int count,
      Function<SplittableRandom, Supplier<TrainingGame>> player,
      Random random,
      ExecutorService pool)
      throws InterruptedException, ExecutionException {
    SplittableRandom seeds = new SplittableRandom(random.nextLong());
    List<Callable<List<TrainingGame>>> lots = new ArrayList<>();
    for (int first = 0; first < count; first += SIZE) {
      int size = Math.min(SIZE, count - first);
      SplittableRandom own = seeds.split();
      lots.add(() -> Stream.generate(player.apply(own)).limit(size).toList());
    }
    List<TrainingGame> games = new ArrayList<>();
    for (Future<List<TrainingGame>> lot : pool.invokeAll(lots)) {
      games.addAll(lot.get());
    }
    return games;
  }
}
