package dev.omok.cli.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what a program has left running. A process whose parent has exited is no longer among our
 * descendants, but Linux can show two marks that it has inherited: a variable, and output files
 * with the tag in their path. It would have to drop both to be missed.
 *
 * @param value the variable's value; a tag also matches every value that begins with its own
 * @param older the processes that were there before the tag, and so need not be looked at
 */
record ProcessTag(String value, Set<ProcessHandle> older) {
  private static final String VARIABLE = "OMOK_GRADE_RUN";
  private static final int DEATH_WITHIN_MS = 2000;

  /**
   * An orphan is adopted by one of these: the first process, or a reaper such as a user's systemd.
   */
  private static final Set<ProcessHandle> ADOPTERS =
      Stream.iterate(
              ProcessHandle.current(), Objects::nonNull, process -> process.parent().orElse(null))
          .collect(Collectors.toUnmodifiableSet());

  static ProcessTag unique() {
    return new ProcessTag(
        UUID.randomUUID().toString(), ProcessHandle.allProcesses().collect(Collectors.toSet()));
  }

  /** A tag for some of the processes that this one matches. */
  ProcessTag child() {
    return new ProcessTag(value + "-" + UUID.randomUUID(), older);
  }

  /** A new folder for a program's streams, which only the user can read. */
  Path newFolder() throws IOException {
    return Files.createTempDirectory("omok-grade-" + value);
  }

  ProcessBuilder marking(ProcessBuilder builder) {
    builder.environment().put(VARIABLE, value);
    return builder;
  }

  /** Looks again after each round, since a process may have forked just before it was killed. */
  void killOrphans() {
    boolean killed;
    do {
      List<ProcessHandle> orphans =
          ProcessHandle.allProcesses()
              .filter(process -> !older.contains(process))
              .filter(ProcessTag::mayBeOrphan)
              .filter(this::marks)
              .toList();
      killed = false;
      for (ProcessHandle orphan : orphans) {
        killed |= killTree(orphan);
      }
    } while (killed);
  }

  /** Kills a process and its descendants, and says whether the process could be killed. */
  static boolean killTree(ProcessHandle root) {
    if (!root.isAlive()) {
      return false;
    }
    List<ProcessHandle> descendants = root.descendants().toList();
    boolean killed = root.destroyForcibly();
    List<ProcessHandle> dying =
        descendants.stream().filter(ProcessHandle::destroyForcibly).toList();
    Stream.concat(Stream.of(root).filter(dead -> killed), dying.stream())
        .forEach(ProcessTag::awaitDeath);
    return killed;
  }

  /**
   * A signal takes effect only when its process next runs. {@code onExit} would also wait for an
   * orphan to be reaped, which the first process of a container may never do.
   */
  private static void awaitDeath(ProcessHandle process) {
    for (int ms = 0; ms < DEATH_WITHIN_MS && process.info().command().isPresent(); ms++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  /** In a container that we entered from outside, the first process is not among our ancestors. */
  private static boolean mayBeOrphan(ProcessHandle process) {
    return process
        .parent()
        .filter(parent -> parent.pid() == 1 || ADOPTERS.contains(parent))
        .isPresent();
  }

  private boolean marks(ProcessHandle process) {
    return marksEnvironment(process) || marksStream(process, 1) || marksStream(process, 2);
  }

  private boolean marksStream(ProcessHandle process, int descriptor) {
    try {
      Path link = Path.of("/proc/" + process.pid() + "/fd/" + descriptor);
      return Files.readSymbolicLink(link).toString().contains(value);
    } catch (IOException goneOrNotOursOrNotLinux) {
      return false;
    }
  }

  private boolean marksEnvironment(ProcessHandle process) {
    try (InputStream environment = new FileInputStream("/proc/" + process.pid() + "/environ")) {
      return new String(environment.readAllBytes(), ISO_8859_1).contains(VARIABLE + "=" + value);
    } catch (IOException goneOrNotOursOrNotLinux) {
      return false;
    }
  }
}
