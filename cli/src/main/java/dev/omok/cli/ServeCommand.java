package dev.omok.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/**
 * The help for {@code omok serve}. The server is a program of its own, which the launcher starts.
 */
@Command(
    name = "serve",
    description = {
      "Serve the site and the API, at http://localhost:8080.",
      "",
      "Settings come from the environment:",
      "  OMOK_PORT             The port (8080); 0 takes any free one.",
      "  OMOK_HOST             The address to listen on (127.0.0.1).",
      "  OMOK_DATA_DIR         The folder of the SQLite database (./data).",
      "  OMOK_DB_URL           A jdbc:postgresql: URL, which replaces SQLite.",
      "  OMOK_DB_USER          PostgreSQL's user.",
      "  OMOK_DB_PASSWORD      That user's password.",
      "  OMOK_TRUSTED_PROXIES  Addresses whose X-Forwarded-For is believed.",
      "  OMOK_ORIGINS          Other sites whose pages may use tokens and sockets.",
      "  OMOK_RATE_LIMIT       'off' lifts the rate limits, for tests and load runs.",
      "  JAVA_OPTS             Options for Java, such as -Xmx512m.",
      ""
    })
@SuppressWarnings("NullAway.Init") // picocli fills the field.
final class ServeCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;

  @Override
  public Integer call() {
    omok.terminal()
        .complain("this program has no server in it; run 'serve' with the omok launcher script");
    return Main.WRONG_USAGE;
  }
}
