package dev.omok.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Accounts that are written straight into the database, since hashing ten thousand passwords would
 * take longer than the run. Each has an address of its own, so that rate limits can stay on.
 */
final class Members {
  /** Makes the server believe the address that the driver names. */
  static final Map<String, String> LIMITS_ON =
      Map.of("OMOK_RATE_LIMIT", "on", "OMOK_TRUSTED_PROXIES", "127.0.0.1");

  private static final int ROWS_PER_COMMAND = 500;

  private int next;

  private Members() {}

  /** The server must have made its tables, and must not be writing. */
  static Members enrol(Store store, int count) throws SQLException {
    List<String> commands = new ArrayList<>();
    for (int from = 0; from < count; from += ROWS_PER_COMMAND) {
      List<String> ids =
          IntStream.range(from, Math.min(count, from + ROWS_PER_COMMAND))
              .mapToObj(Members::token)
              .toList();
      commands.add(
          insert(
              "players (id, name, name_key)", ids, id -> "'%1$s', '%1$s', '%1$s'".formatted(id)));
      commands.add(
          insert("tokens (hash, player_id)", ids, id -> "'%s', '%s'".formatted(sha256(id), id)));
    }
    store.execute(commands);
    return new Members();
  }

  /** The token of an account that has not been handed out yet. It is also the account's id. */
  synchronized String nextToken() {
    return token(next++);
  }

  /** For the header that a proxy would add. Nothing is ever sent to it. */
  static String addressOf(String token) {
    int hash = token.hashCode();
    return String.format(Locale.ROOT, "10.%d.%d.%d", hash >> 16 & 255, hash >> 8 & 255, hash & 255);
  }

  private static String token(int number) {
    return String.format(Locale.ROOT, "m%09d", number);
  }

  private static String insert(String table, List<String> ids, Function<String, String> row) {
    return ids.stream()
        .map(row)
        .collect(Collectors.joining("), (", "insert into " + table + " values (", ")"));
  }

  private static String sha256(String token) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
