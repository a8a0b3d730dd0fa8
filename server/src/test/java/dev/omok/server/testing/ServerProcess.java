package dev.omok.server.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged server, jar or native image, as a process that a test can kill and start again. */
public final class ServerProcess implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("Omok is at http://localhost:(\\d+)");
  private static final String SERVER = System.getProperty("omok.server");

  private static Path classArchive;

  private final Map<String, String> settings =
      new HashMap<>(Map.of("OMOK_PORT", "0", "OMOK_RATE_LIMIT", "off", "OMOK_RESTART_GRACE", "0s"));
  private final Path log;
  private Process process;
  private Api api;

  /** A server that keeps its log and its SQLite data in this folder. */
  public ServerProcess(Path folder) throws IOException {
    log = Files.createTempFile(folder, "server", ".log");
    settings.put("OMOK_DATA_DIR", folder.resolve("data").toString());
    settings.put("OMOK_METRICS_TOKEN", Metrics.TOKEN);
  }

  public ServerProcess with(String setting, String value) {
    settings.put(setting, value);
    return this;
  }

  public ServerProcess without(String setting) {
    settings.remove(setting);
    return this;
  }

  /** Starts it without waiting. */
  public ServerProcess launch(String... arguments) throws IOException {
    List<String> command =
        SERVER.endsWith(".jar") ? java("-XX:SharedArchiveFile=" + classArchive()) : List.of(SERVER);
    return run(Stream.concat(command.stream(), Stream.of(arguments)).toList());
  }

  /** These servers live for seconds, so a quick start matters more than peak speed. */
  private static List<String> java(String option) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java,
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xlog:disable",
        // As the launchers do, since newer Javas would warn.
        "--enable-native-access=ALL-UNNAMED",
        "-Dsun.misc.unsafe.memory.access=allow",
        option,
        "-jar",
        SERVER);
  }

  /**
   * The classes that a start loads (AppCDS), which halves every later one. A Java that cannot write
   * the archive starts without it.
   */
  private static synchronized Path classArchive() throws IOException {
    if (classArchive == null) {
      Path folder = Files.createTempDirectory(Path.of("target"), "class-archive").toAbsolutePath();
      classArchive = folder.resolve("server.jsa");
      classArchive.toFile().deleteOnExit();
      try (ServerProcess first = new ServerProcess(folder)) {
        first.run(java("-XX:ArchiveClassesAtExit=" + classArchive)).awaitAddressOrExit();
        first.stop();
      }
    }
    return classArchive;
  }

  private ServerProcess run(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.startsWith("OMOK_"));
    builder.environment().putAll(settings);
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    return this;
  }

  /** Waits until a launched server has printed its address. */
  public Api ready() throws IOException {
    awaitAddressOrExit();
    Matcher address = ADDRESS.matcher(output());
    assertThat(address.find()).as(output()).isTrue();
    api = new Api(Integer.parseInt(address.group(1)));
    return api;
  }

  private void awaitAddressOrExit() {
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(20))
        .until(() -> !process.isAlive() || ADDRESS.matcher(output()).find());
  }

  public Api start() throws IOException {
    return launch().ready();
  }

  public Api api() {
    return api;
  }

  public String output() throws IOException {
    return Files.readString(log);
  }

  public int exitStatus() {
    return process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue();
  }

  /** Asks it to shut down, as SIGTERM does. */
  public void stop() {
    process.destroy();
    exitStatus();
  }

  /** Ends it at once, as {@code kill -9} does. */
  public void kill() {
    process.destroyForcibly();
    exitStatus();
  }

  @Override
  public void close() {
    if (process != null) {
      kill();
    }
  }
}
