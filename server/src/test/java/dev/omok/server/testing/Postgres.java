package dev.omok.server.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A PostgreSQL server of the test's own, which it may stop and start. Without PostgreSQL's programs
 * on this machine the test is skipped.
 */
public final class Postgres implements AutoCloseable {
  public static final String USER = "omok";

  /** PostgreSQL refuses to run as root. */
  private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

  private final Path programs;
  private final Path folder;
  private final int port;
  private int databases;

  public Postgres() throws IOException {
    Optional<Path> found = findPrograms();
    assumeTrue(found.isPresent(), "PostgreSQL is not installed");
    programs = found.get();
    folder = Files.createTempDirectory("omok-postgres");
    if (ROOT) {
      Files.setOwner(
          folder,
          folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
    }
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    run("initdb", "-D", "data", "-U", USER, "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
    start();
  }

  /** The URL of a new, empty database. */
  public String newDatabase() throws SQLException {
    String name = "test" + ++databases;
    try (Connection connection = DriverManager.getConnection(url("postgres"));
        Statement statement = connection.createStatement()) {
      statement.execute("create database " + name);
    }
    return url(name);
  }

  /** Adds a superuser who, unlike {@link #USER}, has to give a password. */
  public void addUser(String name, String password) throws IOException, SQLException {
    Path rules = folder.resolve("data/pg_hba.conf");
    Files.writeString(rules, "host all " + name + " all scram-sha-256\n" + Files.readString(rules));
    try (Connection connection = DriverManager.getConnection(url("postgres"));
        Statement statement = connection.createStatement()) {
      statement.execute("create user " + name + " superuser password '" + password + "'");
      statement.execute("select pg_reload_conf()");
    }
  }

  public void start() throws IOException {
    run(
        "pg_ctl",
        "start",
        "-w",
        "-D",
        "data",
        "-l",
        "log",
        "-o",
        "-p " + port + " -h 127.0.0.1 -c unix_socket_directories=");
  }

  /** Stops it with no shutdown work, as a crash would. */
  public void crash() throws IOException {
    run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
  }

  @Override
  public void close() throws IOException {
    if (Files.exists(folder.resolve("data/postmaster.pid"))) {
      crash();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private String url(String database) {
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=" + USER;
  }

  private void run(String program, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    assertThat(process.onExit().join().exitValue()).as(Files.readString(output)).isZero();
  }

  /** Debian keeps the programs off the PATH, in a folder for each version. */
  private static Optional<Path> findPrograms() {
    File[] versions = new File("/usr/lib/postgresql").listFiles();
    Stream<Path> debian =
        versions == null
            ? Stream.empty()
            : Arrays.stream(versions)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
    Stream<Path> onPath =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator)).map(Path::of);
    return Stream.concat(debian, onPath)
        .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
        .findFirst();
  }
}
