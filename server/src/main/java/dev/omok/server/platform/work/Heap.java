package dev.omok.server.platform.work;

/** Sizes the limits that depend on how much memory the server has been given. */
public final class Heap {
  private Heap() {}

  /** How many of something to allow, at one for each so many MiB of the heap. */
  public static int share(int mibEach, int least, int most) {
    long count = (Runtime.getRuntime().maxMemory() >> 20) / mibEach;
    return (int) Math.max(least, Math.min(count, most));
  }
}
