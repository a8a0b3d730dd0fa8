package dev.omok.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.testing.Postgres;
import dev.omok.server.testing.ServerProcess;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an operator meets when the database is PostgreSQL. */
class PostgresStartupIT {
  @TempDir Path folder;

  @Test
  void aPasswordWithDollarsWorksAndGamesLeftInSqliteAreMentioned() throws Exception {
    String password = "a$$b${c}\\$d$";
    try (Postgres postgres = new Postgres();
        ServerProcess server = new ServerProcess(folder)) {
      server.start().person("Black").create("{}");
      server.stop();
      String url = postgres.newDatabase().replaceFirst("\\?.*", "");
      postgres.addUser("strict", password);

      server
          .with("OMOK_DB_URL", url)
          .with("OMOK_DB_USER", "strict")
          .with("OMOK_DB_PASSWORD", password)
          .start();

      assertThat(server.output().lines())
          .satisfiesExactly(
              first -> assertThat(first).containsPattern("Omok \\d.* on PostgreSQL at 127.0.0.1"),
              second -> assertThat(second).contains("WARN", "omok.db holds games", "OMOK_DB_URL"),
              third -> assertThat(third).startsWith("Omok is at"));
      server.stop();
      assertThat(server.with("OMOK_DB_PASSWORD", "a$b").launch().exitStatus()).isEqualTo(1);
    }
  }

  /** The migration waits for a lock until PostgreSQL has seen it wait past the usual timeout. */
  @Test
  void aMigrationMayTakeLongerThanAQuery() throws Exception {
    try (Postgres postgres = new Postgres();
        ServerProcess server = new ServerProcess(folder)) {
      String url = postgres.newDatabase();
      Flyway.configure()
          .dataSource(url, null, null)
          .locations("db/common", "db/postgresql")
          .target("1.1")
          .load()
          .migrate();
      try (Connection other = DriverManager.getConnection(url);
          Statement statement = other.createStatement()) {
        other.setAutoCommit(false);
        statement.execute("lock table games");
        server.with("OMOK_DB_URL", url).launch();
        await()
            .atMost(Duration.ofMinutes(1))
            .until(
                () ->
                    statement
                        .executeQuery(
                            "select 1 from pg_locks where waitstart < clock_timestamp() - interval '11s'")
                        .next());
      }

      server.ready();
      assertThat(server.output().lines()).first().asString().contains("is upgrading PostgreSQL");
    }
  }
}
