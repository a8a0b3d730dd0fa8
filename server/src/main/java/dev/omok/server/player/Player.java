package dev.omok.server.player;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A person, a bot, or the computer at one of its levels.
 *
 * @param name empty once the player has been erased
 * @param username the same as the name for an account, and null for a guest
 */
@RegisterForReflection
public record Player(String id, String name, @Nullable String username, boolean bot) {
  /** People's ids have no dash. */
  private static final String COMPUTER = "computer-";

  /** A guest. */
  public Player(String id, String name) {
    this(id, name, null, false);
  }

  public static String computerId(int level) {
    return COMPUTER + level;
  }

  /** The level, if the id is one of the computer's. */
  public static Optional<Integer> computerLevel(String id) {
    return id.startsWith(COMPUTER)
        ? Optional.of(Integer.parseInt(id.substring(COMPUTER.length())))
        : Optional.empty();
  }

  public boolean hasAccount() {
    return username != null;
  }

  static Player read(ResultSet row) throws SQLException {
    String name = row.getString("name");
    return new Player(
        row.getString("id"),
        name,
        row.getString("name_key") == null ? null : name,
        row.getBoolean("bot"));
  }
}
