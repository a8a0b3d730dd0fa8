package dev.omok.server.player;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/** A person, or the computer at one of its levels. */
@RegisterForReflection
public record Player(String id, String name) {
  /** People's ids have no dash. */
  private static final String COMPUTER = "computer-";

  public static String computerId(int level) {
    return COMPUTER + level;
  }

  /** The level, if the id is one of the computer's. */
  public static Optional<Integer> computerLevel(String id) {
    return id.startsWith(COMPUTER)
        ? Optional.of(Integer.parseInt(id.substring(COMPUTER.length())))
        : Optional.empty();
  }

  static Player read(ResultSet row) throws SQLException {
    return new Player(row.getString("id"), row.getString("name"));
  }
}
