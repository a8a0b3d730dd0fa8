package dev.omok.server;

import dev.omok.server.platform.refusal.StartupException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Map;

/** Checks the settings that Quarkus itself would answer with a stack trace. */
final class StartupChecks {
  private static final int MAX_PORT = 65_535;

  private StartupChecks() {}

  static void check(Map<String, String> environment) {
    String url = environment.getOrDefault("OMOK_DB_URL", "");
    if (!url.isEmpty() && !url.startsWith("jdbc:postgresql:")) {
      throw new StartupException(
          "OMOK_DB_URL must look like jdbc:postgresql://HOST:5432/DATABASE.");
    }
    String studiesMib = environment.getOrDefault("OMOK_STUDIES_MIB", "");
    if (!studiesMib.matches("[0-9]{0,9}")) {
      throw new StartupException(
          "OMOK_STUDIES_MIB is \"" + studiesMib + "\", but must be a whole number of MiB.");
    }
    // Whoever sets Quarkus's own property has chosen the port another way.
    if (System.getProperty("quarkus.http.port") == null
        && !environment.containsKey("QUARKUS_HTTP_PORT")) {
      checkAddress(
          environment.getOrDefault("OMOK_HOST", "127.0.0.1"),
          port(environment.getOrDefault("OMOK_PORT", "8080")));
    }
  }

  private static int port(String setting) {
    if (!setting.matches("[0-9]{1,5}") || Integer.parseInt(setting) > MAX_PORT) {
      throw new StartupException(
          "OMOK_PORT is \"" + setting + "\", but must be a number from 0 to " + MAX_PORT + ".");
    }
    return Integer.parseInt(setting);
  }

  private static void checkAddress(String host, int port) {
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(host, port));
    } catch (IOException e) {
      throw new StartupException(
          "Cannot listen on "
              + host
              + ":"
              + port
              + " ("
              + e.getMessage()
              + "). Set OMOK_PORT or OMOK_HOST to another.");
    }
  }
}
