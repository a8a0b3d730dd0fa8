package dev.omok.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server that the driver starts on loopback, measures and kills. */
final class Child implements AutoCloseable {
  static final Path JAR = Path.of("server/target/quarkus-app/quarkus-run.jar");

  private static final String HEAP = "-Xmx512m";

  /** The same as in the launchers. */
  private static final String COLLECTOR = "-XX:GCTimeRatio=199";

  /** The flight recorder's own clock drifts on some processors, which would misplace its events. */
  private static final List<String> EXACT_RECORDING_CLOCK =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:-UseFastUnorderedTimeStamps");

  static final String METRICS_TOKEN = UUID.randomUUID().toString();

  private static final Duration START_WITHIN = Duration.ofMinutes(1);
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern HEAP_USED = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)");
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");

  private final Process process;
  private final int port;
  private final Duration startUp;

  private Child(List<String> command, Map<String, String> settings)
      throws IOException, InterruptedException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.INHERIT);
    builder.environment().keySet().removeIf(name -> name.startsWith("OMOK_"));
    builder.environment().putAll(settings);
    builder.environment().put("OMOK_PORT", Integer.toString(port));
    long launched = System.nanoTime();
    process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    while (!answers()) {
      if (!process.isAlive() || System.nanoTime() - launched > START_WITHIN.toNanos()) {
        throw new IOException("It did not start: " + command);
      }
      Thread.sleep(1);
    }
    startUp = Duration.ofNanos(System.nanoTime() - launched);
  }

  /** The product, from its jar or its native image. */
  static Child server(Path program, Store store) throws IOException, InterruptedException {
    return server(program, store, Map.of("OMOK_RATE_LIMIT", "off"));
  }

  static Child server(Path program, Store store, Map<String, String> own)
      throws IOException, InterruptedException {
    Map<String, String> settings = new HashMap<>(store.settings());
    settings.put("OMOK_METRICS_TOKEN", METRICS_TOKEN);
    settings.putAll(own);
    String path = program.toString();
    return new Child(path.endsWith(".jar") ? java("-jar", path) : List.of(path, HEAP), settings);
  }

  static Child relay() throws IOException, InterruptedException {
    return new Child(
        java("-cp", System.getProperty("java.class.path"), Relay.class.getName()), Map.of());
  }

  int port() {
    return port;
  }

  /** From the launch to the first answered request, which reads the database. */
  Duration startUp() {
    return startUp;
  }

  Duration cpu() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Linux only. */
  long residentBytes() throws IOException {
    return 1024 * number(RESIDENT, Files.readString(Path.of("/proc/" + process.pid() + "/status")));
  }

  /** What survives a full collection. For a jar only. */
  long liveHeapBytes() throws IOException {
    return number(HEAP_USED, jcmd("GC.class_histogram"));
  }

  /** Gives a jar's JVM a command, and waits for its answer. */
  String jcmd(String... words) throws IOException {
    List<String> command = new ArrayList<>(List.of(tool("jcmd"), Long.toString(process.pid())));
    command.addAll(List.of(words));
    return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
  }

  /** With no time to write anything more. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private boolean answers() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket
          .getOutputStream()
          .write("GET /api/v1/lobby HTTP/1.0\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes("HTTP/1.0 200".length()), UTF_8)
          .endsWith("200");
    } catch (IOException notYet) {
      return false;
    }
  }

  private static long number(Pattern pattern, String text) throws IOException {
    Matcher found = pattern.matcher(text);
    if (!found.find()) {
      throw new IOException("No " + pattern + " in " + text);
    }
    return Long.parseLong(found.group(1));
  }

  /** With the options in JAVA_OPTS, as the launchers pass them. */
  private static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>(List.of(tool("java"), HEAP, COLLECTOR));
    command.addAll(EXACT_RECORDING_CLOCK);
    WORD.matcher(System.getenv().getOrDefault("JAVA_OPTS", ""))
        .results()
        .forEach(option -> command.add(option.group()));
    command.addAll(List.of(arguments));
    return command;
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
