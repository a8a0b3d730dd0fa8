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
      "Settings come from the environment: OMOK_PORT, OMOK_HOST, OMOK_DATA_DIR, OMOK_DB_URL,"
          + " OMOK_DB_USER, OMOK_DB_PASSWORD and OMOK_RATE_LIMIT."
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
