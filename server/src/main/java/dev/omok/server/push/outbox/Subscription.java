package dev.omok.server.push.outbox;

import dev.omok.core.board.Named;
import dev.omok.server.player.Secrets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A device that takes a player's notices.
 *
 * @param service the endpoint's origin
 * @param site the origin by which the device knows this server, if that is a public one
 */
public record Subscription(
    String endpoint,
    String service,
    String p256dh,
    String auth,
    String language,
    Set<Notice.Kind> muted,
    @Nullable String site) {
  public static String idOf(String endpoint) {
    return Secrets.hash(endpoint);
  }

  static Subscription read(ResultSet row) throws SQLException {
    return new Subscription(
        row.getString("endpoint"),
        row.getString("service"),
        row.getString("p256dh"),
        row.getString("auth"),
        row.getString("language"),
        Stream.of(row.getString("muted").split(" ", -1))
            .flatMap(id -> Named.find(Notice.Kind.class, id).stream())
            .collect(Collectors.toSet()),
        row.getString("site"));
  }

  /** Without the endpoint and the keys, which must never reach a log. */
  @Override
  public String toString() {
    return "a subscription at " + service;
  }
}
