package dev.omok.server.push;

import dev.omok.server.platform.db.Dialect;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Postgres;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class's tests on a new {@link Site} of each kind. */
@ParameterizedClass
@EnumSource(Dialect.class)
abstract class OnASite {
  static final String GAME = "slowGame";

  private static Postgres postgres;

  @Parameter Dialect dialect;
  Site site;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException, SQLException {
    if (dialect == Dialect.POSTGRESQL && postgres == null) {
      postgres = new Postgres();
    }
    site =
        new Site(
            dialect == Dialect.SQLITE
                ? Migrated.sqlite(folder.resolve("omok.db"))
                : Migrated.postgres(postgres.newDatabase()));
  }

  @AfterEach
  void close() {
    if (site != null) {
      site.close();
    }
  }

  @AfterAll
  static void stopPostgres() throws IOException {
    if (postgres != null) {
      postgres.close();
      postgres = null;
    }
  }
}
