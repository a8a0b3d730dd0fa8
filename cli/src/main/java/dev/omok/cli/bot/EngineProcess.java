package dev.omok.cli.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The manager's side of the Gomocup protocol, with one running engine. */
final class EngineProcess implements AutoCloseable {
  /** An engine may take long to load its weights. */
  private static final Duration START_WITHIN = Duration.ofSeconds(30);

  private static final Duration RESTART_WITHIN = Duration.ofSeconds(5);

  /** The protocol's time for an engine to end by itself. */
  private static final Duration END_WITHIN = Duration.ofSeconds(1);

  private static final Pattern OK = Pattern.compile("(?i)OK\\b.*");
  private static final Pattern SUGGESTION = Pattern.compile("(?i)SUGGEST +(.*)");
  private static final Pattern REFUSAL = Pattern.compile("(?i)(ERROR|UNKNOWN)\\b.*");

  /** What an engine says in passing. */
  private static final Pattern REMARK = Pattern.compile("(?i)(MESSAGE|DEBUG)\\b.*|");

  /** An engine that talks faster than this is read is made to wait. */
  private static final int MAX_UNREAD_LINES = 1000;

  private static final String ENDED = "\0";

  /** The engine has crashed, has hung, or has answered with nonsense. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean refusal;

    Failure(String message) {
      this(message, false);
    }

    private Failure(String message, boolean refusal) {
      super(message);
      this.refusal = refusal;
    }

    /** Whether the engine itself said no. */
    boolean isRefusal() {
      return refusal;
    }
  }

  private final Process process;
  private final PrintWriter commands;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>(MAX_UNREAD_LINES);
  private final Thread reader = new Thread(this::read, "engine-reader");

  private EngineProcess(Process process) {
    this.process = process;
    commands = new PrintWriter(process.getOutputStream(), false, UTF_8);
    reader.setDaemon(true);
    reader.start();
  }

  /** Starts an engine on an empty board, or fails if it does not play that size. */
  static EngineProcess start(List<String> command, int size) throws Failure, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().remove(Bot.TOKEN_VARIABLE);
    EngineProcess engine;
    try {
      engine = new EngineProcess(builder.start());
    } catch (IOException e) {
      throw new Failure(String.valueOf(e.getMessage()));
    }
    try {
      engine.ask(List.of("START " + size), OK, START_WITHIN);
      return engine;
    } catch (Failure | InterruptedException e) {
      engine.close();
      throw e;
    }
  }

  /** Empties the engine's board. False if it cannot, as RESTART is optional. */
  boolean restart() throws InterruptedException {
    try {
      ask(List.of("RESTART"), OK, RESTART_WITHIN);
      return true;
    } catch (Failure unknown) {
      return false;
    }
  }

  /** Sends some lines and gives the answer, passing over whatever else the engine prints. */
  String ask(List<String> lines, Pattern wanted, Duration limit)
      throws Failure, InterruptedException {
    send(lines);
    long deadline = System.nanoTime() + limit.toNanos();
    while (true) {
      long left = deadline - System.nanoTime();
      String line = left > 0 ? answers.poll(left, TimeUnit.NANOSECONDS) : null;
      if (line == null) {
        throw new Failure("it gave no answer in " + limit.toMillis() + " ms");
      }
      if (line.equals(ENDED)) {
        throw new Failure("it has exited");
      }
      if (wanted.matcher(line).matches()) {
        return line;
      }
      Matcher suggestion = SUGGESTION.matcher(line);
      if (suggestion.matches()) {
        send(List.of("PLAY " + suggestion.group(1)));
      } else if (REFUSAL.matcher(line).matches()) {
        throw new Failure("it answered " + line, true);
      }
    }
  }

  private void send(List<String> lines) {
    lines.forEach(commands::println);
    commands.flush();
  }

  /** Asks the engine to end, and then sees to it. */
  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    send(List.of("END"));
    try {
      process.waitFor(END_WITHIN.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    children.forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    reader.interrupt();
  }

  private void read() {
    try {
      try (BufferedReader lines = process.inputReader(UTF_8)) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          if (!REMARK.matcher(line.strip()).matches()) {
            answers.put(line.strip());
          }
        }
      } catch (IOException killed) {
        // As good as the end of its output.
      }
      answers.put(ENDED);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
