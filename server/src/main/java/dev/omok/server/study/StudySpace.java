package dev.omok.server.study;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Player;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** How much of the disk the studies of a player, of an address and of the whole site may take. */
@Singleton
final class StudySpace {
  private static final long MIB = 1 << 20;
  private static final int MAX_STUDIES = 200;

  /** Several large opening books. Guests cost nothing to make. */
  private static final int GUEST_MIB = 2;

  private static final int ACCOUNT_MIB = 20;

  /** Thousands of ordinary studies, for a school. */
  private static final int ADDRESS_MIB = 50;

  /** Addresses pass from one person to the next, so a study counts against one only this long. */
  private static final Duration ADDRESS_MEMORY = Duration.ofDays(30);

  private static final int USUAL_SITE_MIB = 2048;

  /** Hexadecimal digits. Some 65,000 IPv4 addresses share each group, so it names none of them. */
  private static final int GROUP_LENGTH = 4;

  private final RateLimiter limits;
  private final InstantSource clock;
  private final int siteMib;

  StudySpace(
      RateLimiter limits,
      InstantSource clock,
      @ConfigProperty(name = "omok.studies-mib") Optional<Integer> siteMib) {
    this.limits = limits;
    this.clock = clock;
    this.siteMib = siteMib.orElse(USUAL_SITE_MIB);
  }

  /** What is stored in place of an address. */
  static String groupOf(String address) {
    return Secrets.hash(address).substring(0, GROUP_LENGTH);
  }

  /** This reads an entry for every study, so it is not for the writer. */
  static long bytesInAll(Sql sql) throws SQLException {
    return number(sql, "select sum(bytes) from studies");
  }

  void checkCount(Sql sql, Player owner) throws SQLException {
    if (number(sql, "select count(*) from studies where player_id = ?", owner.id())
        >= MAX_STUDIES) {
      throw Refused.overLimit(
              "too-many-studies",
              "A player may keep " + MAX_STUDIES + " studies. Delete one first.")
          .with("limit", MAX_STUDIES);
    }
  }

  /** Throws unless there is room for so many more bytes. A study may always shrink. */
  void checkGrowth(Sql sql, Player owner, String group, long bytesInAll, long growth)
      throws SQLException {
    if (growth <= 0) {
      return;
    }
    long own =
        growth + number(sql, "select sum(bytes) from studies where player_id = ?", owner.id());
    if (limits.areOn() && !owner.hasAccount() && own > GUEST_MIB * MIB) {
      throw Refused.overLimit(
          "guest-storage-full",
          "A guest may keep " + GUEST_MIB + " MiB of studies. Sign up for more, or delete one.");
    }
    if (own > ACCOUNT_MIB * MIB) {
      throw Refused.overLimit(
          "too-many-studies",
          "A player may keep " + ACCOUNT_MIB + " MiB of studies. Delete one first.");
    }
    if (limits.areOn() && recentlyFrom(sql, group) + growth > ADDRESS_MIB * MIB) {
      throw Refused.overLimit(
          "address-storage-full",
          "One address may save "
              + ADDRESS_MIB
              + " MiB of studies in "
              + ADDRESS_MEMORY.toDays()
              + " days. Delete one that was saved from here, or keep this one as a file.");
    }
    if (bytesInAll + growth > siteMib * MIB) {
      throw Refused.overLimit(
          "site-storage-full",
          "This site has no room for more studies. Keep this one as a file, and tell the operator.");
    }
  }

  private long recentlyFrom(Sql sql, String group) throws SQLException {
    return number(
        sql,
        "select sum(bytes) from studies where address_group = ? and updated_at > ?",
        group,
        clock.millis() - ADDRESS_MEMORY.toMillis());
  }

  private static long number(Sql sql, String query, Object... values) throws SQLException {
    return sql.first(query, row -> row.getLong(1), values).orElseThrow();
  }
}
