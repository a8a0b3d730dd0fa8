package dev.omok.server;

import dev.omok.server.platform.http.Http2Upgrades;
import dev.omok.server.platform.refusal.StartupException;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.quarkus.vertx.http.HttpServer;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Starts the server and prints its address, or one line on why it cannot start. */
@QuarkusMain
public final class ServerMain implements QuarkusApplication {
  private final HttpServer http;
  private final Storage storage;
  private final String host;

  ServerMain(
      HttpServer http, Storage storage, @ConfigProperty(name = "quarkus.http.host") String host) {
    this.http = http;
    this.storage = storage;
    this.host = host;
  }

  @Produces
  @Singleton
  static InstantSource wallClock() {
    return InstantSource.system();
  }

  public static void main(String[] args) {
    try {
      checkUsage(args);
    } catch (StartupException e) {
      exit(2, e);
    }
    if (StorageCommands.isCommand(args)) {
      System.setProperty("quarkus.http.host-enabled", "false");
      System.setProperty("quarkus.http.port", "0");
    }
    try {
      StartupChecks.check(System.getenv());
    } catch (StartupException e) {
      exit(1, e);
    }
    Http2Upgrades.enable();
    Quarkus.run(ServerMain.class, ServerMain::exit, args);
  }

  private static void checkUsage(String[] args) {
    if (args.length > 0
        && !List.of(args).equals(List.of("serve"))
        && !StorageCommands.isCommand(args)) {
      throw new StartupException(
          "the server takes one of: serve, " + BackupArguments.USAGE + ", migrate");
    }
  }

  private static void exit(int status, @Nullable Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof StorageCommands.Done done) {
        System.out.println(done.getMessage());
        System.exit(0);
      }
    }
    if (failure != null) {
      System.err.println("omok: " + explain(failure));
    }
    System.exit(status);
  }

  private static String explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof StartupException) {
        return String.valueOf(cause.getMessage());
      }
    }
    return "Cannot start: " + innermostMessage(failure);
  }

  @Override
  public int run(String... args) {
    storage.announce();
    boolean local = Set.of("127.0.0.1", "0.0.0.0", "::").contains(host);
    String name = local ? "localhost" : host.contains(":") ? "[" + host + "]" : host;
    System.out.println("Omok is at http://" + name + ":" + http.getPort());
    Quarkus.waitForExit();
    return 0;
  }

  /** The first line of what lies at the bottom of a failure. */
  static String innermostMessage(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof SQLException)) {
      cause = cause.getCause();
    }
    return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
  }
}
