package dev.omok.cli.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The bot's engines, which its games share. A game holds one only while it thinks, so an opponent
 * who has walked away keeps nobody waiting.
 */
final class Brains implements AutoCloseable {
  private final List<String> command;
  private final int most;
  private final List<Brain> idle = new ArrayList<>();
  private final Set<Brain> running = ConcurrentHashMap.newKeySet();
  private int lent;
  private int waitingOnAClock;

  Brains(List<String> command, int most) {
    this.command = command;
    this.most = most;
  }

  /**
   * Waits for an engine, which must be given back or discarded. Games with a clock go first.
   *
   * @param moves the game so far, so that it gets the engine that knows it, if that is free
   */
  Brain borrow(Brain.Setting setting, List<String> moves, boolean timed)
      throws EngineProcess.Failure, InterruptedException {
    Brain brain = reserve(setting, moves, timed);
    if (brain != null && brain.setting().equals(setting)) {
      return brain;
    }
    try {
      if (brain != null) {
        end(brain);
      }
      Brain started = new Brain(command, setting);
      running.add(started);
      return started;
    } catch (EngineProcess.Failure | InterruptedException e) {
      release();
      throw e;
    }
  }

  /** Takes a place, and the idle engine to use or to replace; null if there is room for another. */
  private synchronized @Nullable Brain reserve(
      Brain.Setting setting, List<String> moves, boolean timed) throws InterruptedException {
    waitingOnAClock += timed ? 1 : 0;
    try {
      while (lent == most || (!timed && waitingOnAClock > 0)) {
        wait();
      }
    } finally {
      waitingOnAClock -= timed ? 1 : 0;
      notifyAll();
    }
    boolean full = ++lent + idle.size() > most;
    Brain best =
        idle.stream()
            .filter(brain -> brain.setting().equals(setting))
            .min(Comparator.comparing(brain -> !brain.isContinuedBy(moves)))
            .orElse(full ? idle.get(0) : null);
    idle.remove(best);
    return best;
  }

  synchronized void giveBack(Brain brain) {
    idle.add(brain);
    release();
  }

  /** Ends an engine that has failed. */
  void discard(Brain brain) {
    end(brain);
    release();
  }

  /** Ends the engines that have been idle longest, until there are no more than games to play. */
  void keepFor(int games) {
    for (Brain spare = spare(games); spare != null; spare = spare(games)) {
      end(spare);
    }
  }

  private synchronized @Nullable Brain spare(int games) {
    return !idle.isEmpty() && lent + idle.size() > games ? idle.remove(0) : null;
  }

  private synchronized void release() {
    lent--;
    notifyAll();
  }

  private void end(Brain brain) {
    brain.close();
    running.remove(brain);
  }

  @Override
  public void close() {
    running.forEach(this::end);
  }
}
