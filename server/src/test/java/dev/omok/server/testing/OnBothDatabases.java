package dev.omok.server.testing;

import dev.omok.server.contract.ContractFilter;
import dev.omok.server.platform.db.Dialect;
import io.restassured.RestAssured;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs a class's tests against one packaged server on SQLite, and then against two on PostgreSQL.
 * The servers have an operator, and believe the address that a test forwards.
 */
@ParameterizedClass
@EnumSource(Dialect.class)
public abstract class OnBothDatabases {
  private static final List<AutoCloseable> RUNNING = new ArrayList<>();

  protected static Api api;

  /** Another node where there can be one, and otherwise the same. */
  protected static Api otherNode;

  /** For a test that looks at what is stored. */
  protected static String databaseUrl;

  /** The one that the servers may contact. */
  public static PushService pushService;

  @Parameter protected Dialect dialect;

  @BeforeParameterizedClassInvocation
  static void start(Dialect dialect, @TempDir Path folder) throws Exception {
    RestAssured.replaceFiltersWith(new ContractFilter());
    pushService = new PushService();
    RUNNING.add(pushService);
    List<ServerProcess> nodes = new ArrayList<>(List.of(new ServerProcess(folder)));
    databaseUrl = "jdbc:sqlite:" + folder.resolve("data/omok.db");
    if (dialect == Dialect.POSTGRESQL) {
      Postgres postgres = new Postgres();
      RUNNING.add(postgres);
      databaseUrl = postgres.newDatabase();
      nodes.add(new ServerProcess(folder));
      nodes.forEach(node -> node.with("OMOK_DB_URL", databaseUrl));
    }
    RUNNING.addAll(0, nodes);
    for (ServerProcess node : nodes) {
      node.with("OMOK_ADMIN_TOKEN", Api.OPERATOR_TOKEN)
          .with("OMOK_TRUSTED_PROXIES", "127.0.0.1")
          .with("OMOK_PUSH_HOSTS", pushService.origin())
          .launch();
    }
    api = nodes.get(0).ready();
    otherNode = nodes.get(nodes.size() - 1).ready();
  }

  @AfterParameterizedClassInvocation(injectArguments = false)
  static void stop() throws Exception {
    for (AutoCloseable each : RUNNING) {
      each.close();
    }
    RUNNING.clear();
  }
}
