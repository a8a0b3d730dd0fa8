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
import java.util.regex.Pattern;

/** The manager's side of the Gomocup protocol, with one running engine. */
final class EngineProcess implements AutoCloseable {
  /** An engine may take long to load its weights. */
  private static final Duration START_WITHIN = Duration.ofSeconds(30);

  /** What an engine says in passing. */
  private static final Pattern REMARK = Pattern.compile("(?i)(MESSAGE|DEBUG)\\b.*|");

  /** An engine that talks faster than this is read is made to wait. */
  private static final int MAX_UNREAD_LINES = 1000;

  private static final String ENDED = "\0";

  /** The engine has crashed, has hung, or has answered with nonsense. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String message) {
      super(message);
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
      engine.ask(List.of("START " + size), Pattern.compile("(?i)OK"), START_WITHIN);
      return engine;
    } catch (Failure | InterruptedException e) {
      engine.close();
      throw e;
    }
  }

  /** Sends some lines and gives the answer, passing over whatever else the engine prints. */
  String ask(List<String> lines, Pattern wanted, Duration limit)
      throws Failure, InterruptedException {
    lines.forEach(commands::println);
    commands.flush();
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
      if (line.regionMatches(true, 0, "ERROR", 0, "ERROR".length())) {
        throw new Failure("it answered " + line);
      }
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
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
