package dev.omok.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.ServerProcess;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the machine's other users, and a proxy's visitors, can get at. */
class PrivateDataIT {
  @TempDir Path folder;

  @Test
  void theDataIsForItsOwnerAloneEvenIfAnOlderVersionLeftItOpen() throws IOException {
    Path data = folder.resolve("data");
    try (ServerProcess server = new ServerProcess(folder)) {
      server.start().person("First");
      assertThat(permissions(data)).isEqualTo("rwx------");
      assertThat(filesIn(data)).hasSize(4).allMatch(file -> permissions(file).equals("rw-------"));

      server.kill();
      for (Path file : filesIn(data)) {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
      }
      Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxr-xr-x"));
      Path stranger = Files.createFile(data.resolve("notes.txt"));
      Files.setPosixFilePermissions(stranger, PosixFilePermissions.fromString("rw-r--r--"));
      server.with("OMOK_METRICS_TOKEN", "for-prometheus").start();

      assertThat(filesIn(data))
          .filteredOn(file -> !permissions(file).equals("rw-------"))
          .containsExactly(stranger);
      assertThat(permissions(data)).as("a folder that others use too").isEqualTo("rwxr-xr-x");
      server.api().request().get("/q/metrics").then().statusCode(404);
      server
          .api()
          .request()
          .header("Authorization", "Bearer for-prometheus")
          .header("X-Forwarded-For", "203.0.113.7")
          .get("/q/metrics")
          .then()
          .statusCode(200);
    }
  }

  @Test
  void metricsDoNotGoThroughAProxyAndABackupIsPrivateAndClearsAwayAKilledOne() throws IOException {
    Path backups = Files.createDirectory(folder.resolve("backups"));
    Stream.of("1.partial", "1.partial-journal", "1.partial-lock", "2.partial")
        .forEach(name -> create(backups.resolve("omok-backup" + name)));
    try (ServerProcess server = new ServerProcess(folder);
        ServerProcess command = new ServerProcess(folder);
        FileChannel running =
            FileChannel.open(backups.resolve("omok-backup2.partial-lock"), CREATE, WRITE)) {
      Api api = server.without("OMOK_METRICS_TOKEN").start();
      // A proxy on this machine that adds no header sends just this.
      api.request().get("/q/metrics").then().statusCode(404);
      api.request().header("Authorization", "Bearer ").get("/q/metrics").then().statusCode(404);
      for (String path : List.of("/q/metrics", "/q/metrics/", "/q/./metrics", "/q/%6detrics")) {
        api.request()
            .urlEncodingEnabled(false)
            .header("X-Forwarded-For", "203.0.113.7")
            .get(path)
            .then()
            .statusCode(404);
      }
      api.request().header("Host", "omok.example").get("/q/metrics").then().statusCode(404);

      assertThat(running.tryLock()).isNotNull();
      Path copy = backups.resolve("monday.db");
      assertThat(command.launch("backup", copy.toString()).exitStatus()).isZero();

      assertThat(permissions(copy)).isEqualTo("rw-------");
      assertThat(filesIn(backups))
          .map(file -> file.getFileName().toString())
          .containsExactlyInAnyOrder(
              "monday.db", "omok-backup2.partial", "omok-backup2.partial-lock");
    }
  }

  @Test
  void nightlyBackupsReplaceTheOldestAndTheOperatorSeesTheLast() throws IOException {
    Path backups = Files.createDirectory(folder.resolve("nightly"));
    Stream.of("omok-2020-01-01T040000Z.db", "omok-2020-01-02T040000Z.db", "mine.db")
        .forEach(name -> create(backups.resolve(name)));
    try (ServerProcess server = new ServerProcess(folder);
        ServerProcess command = new ServerProcess(folder)) {
      Api api = server.with("OMOK_ADMIN_TOKEN", Api.OPERATOR_TOKEN).start();
      api.person("Black").create("{}");
      api.operator()
          .get("/admin/usage")
          .body("lastBackup", nullValue(), "days.players", contains(1), "days.games", contains(1));

      assertThat(command.launch("backup", backups.toString(), "--keep", "0").exitStatus())
          .as("wrong usage")
          .isEqualTo(2);
      assertThat(command.launch("backup", backups.toString(), "--keep", "2").exitStatus())
          .as(command.output())
          .isZero();

      assertThat(filesIn(backups).stream().map(file -> file.getFileName().toString()).sorted())
          .hasSize(3)
          .startsWith("mine.db", "omok-2020-01-02T040000Z.db");
      api.operator().get("/admin/usage").body("lastBackup", containsString("T"));
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static void create(Path file) {
    try {
      Files.createFile(file);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static String permissions(Path file) {
    try {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
