package dev.omok.cli.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.omok.cli.grade.Run.Ending;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Runs programs within limits of time and output, from any number of threads. Once it is closed, or
 * the user interrupts this process, nothing that it started is running.
 *
 * <p>A program's three streams are files, as on an online judge. Unlike a pipe, a file blocks
 * nobody, whatever the program leaves unread or hands on to its children.
 */
public final class Launcher implements AutoCloseable {
  /** An answer is a few bytes. Standard error gets more room, since it is for debugging. */
  public static final int MAX_OUT_BYTES = 1 << 20;

  public static final int MAX_ERR_BYTES = 16 << 20;

  /** The fastest writer puts some tens of megabytes on the disk in this time. */
  private static final int POLL_MS = 10;

  private final Duration timeout;
  private final Thread onInterrupt = new Thread(this::stop);

  /** Every run holds the read lock, so whoever has the write lock knows that all have ended. */
  private final ReadWriteLock runs = new ReentrantReadWriteLock();

  private final ProcessTag everyRun = ProcessTag.unique();
  private volatile boolean stopping;

  public Launcher(Duration timeout) {
    this.timeout = timeout;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /**
   * @throws UncheckedIOException if the program cannot be started
   * @throws CancellationException if the thread is interrupted or the launcher is closed
   */
  public Run run(List<String> command, String input) {
    Lock running = runs.readLock();
    running.lock();
    try {
      checkWanted();
      ProcessTag tag = everyRun.child();
      try (Streams streams = new Streams(tag.newFolder())) {
        Files.writeString(streams.in().toPath(), input);
        return run(command, streams, tag);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot use the temporary folder: " + e, e);
    } finally {
      running.unlock();
    }
  }

  private Run run(List<String> command, Streams streams, ProcessTag tag) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(streams.in())
            .redirectOutput(streams.out())
            .redirectError(streams.err());
    Process process = start(tag.marking(builder));
    Ending ending;
    try {
      ending = await(process, streams);
    } finally {
      ProcessTag.killTree(process.toHandle());
      process.onExit().join();
      tag.killOrphans();
    }
    return new Run(ending, process.exitValue(), read(streams.out()), read(streams.err()));
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private Ending await(Process process, Streams streams) {
    long start = System.nanoTime();
    try {
      while (true) {
        boolean exited = process.waitFor(POLL_MS, MILLISECONDS);
        checkWanted();
        if (streams.out().length() > MAX_OUT_BYTES || streams.err().length() > MAX_ERR_BYTES) {
          return Ending.TOO_MUCH_OUTPUT;
        }
        if (exited) {
          return Ending.EXITED;
        }
        if (System.nanoTime() - start > timeout.toNanos()) {
          return Ending.OUT_OF_TIME;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private void checkWanted() {
    if (stopping) {
      throw new CancellationException();
    }
  }

  private static String read(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes(MAX_OUT_BYTES), UTF_8);
    }
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyExiting) {
      // The hook is running, and does what has just been done.
    }
  }

  private void stop() {
    stopping = true;
    Lock allEnded = runs.writeLock();
    allEnded.lock();
    try {
      // An orphan shows no environment while it loads a program, so its own run may have missed it.
      everyRun.killOrphans();
    } finally {
      allEnded.unlock();
    }
  }

  /** The files of one run. */
  private record Streams(Path folder) implements AutoCloseable {
    File in() {
      return folder.resolve("in").toFile();
    }

    File out() {
      return folder.resolve("out").toFile();
    }

    File err() {
      return folder.resolve("err").toFile();
    }

    @Override
    public void close() throws IOException {
      for (File file : List.of(in(), out(), err(), folder.toFile())) {
        Files.deleteIfExists(file.toPath());
      }
    }
  }
}
