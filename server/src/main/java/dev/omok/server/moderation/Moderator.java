package dev.omok.server.moderation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Named;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.HeldNames;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.SanctionStore;
import dev.omok.server.player.Sanctions;
import dev.omok.server.player.Standing;
import dev.omok.server.player.Subject;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.hibernate.validator.constraints.Range;

/** Carries out the operator's acts. Each is logged in the transaction that makes it so. */
@Singleton
final class Moderator {
  /** A time that JSON and browsers can still show. */
  private static final Instant FOR_GOOD = Instant.parse("9999-12-31T00:00:00Z");

  private static final int MAX_HOURS = 100_000;

  /** Addresses pass from one person to the next. */
  private static final int MAX_BAR_HOURS = 720;

  enum ActType implements Named {
    SILENCE,
    BAN,
    BAR_ADDRESS,
    RENAME,
    CLEAR_LISTINGS,
    ERASE
  }

  /**
   * @param bar with a ban, whether the player's addresses are barred too, for as long as they can
   *     be
   */
  record OperatorAct(
      ActType type,
      Optional<@Range(min = 0, max = MAX_HOURS) Integer> hours,
      Optional<BanCause> cause,
      Optional<Boolean> bar,
      Optional<String> name,
      Optional<String> note) {}

  record Dossier(Subject player, @JsonUnwrapped Sanctions sanctions) {}

  private final Database database;
  private final OperatorLog log;
  private final ReportStore reports;
  private final KeptPlayers kept;
  private final Lifecycle lifecycle;
  private final InstantSource wall;

  Moderator(
      Database database,
      OperatorLog log,
      ReportStore reports,
      KeptPlayers kept,
      Lifecycle lifecycle,
      InstantSource wall) {
    this.database = database;
    this.log = log;
    this.reports = reports;
    this.kept = kept;
    this.lifecycle = lifecycle;
    this.wall = wall;
  }

  /** An id comes first, so that nobody can hide behind a username that is another's id. */
  Dossier find(String idOrUsername) {
    return database
        .scan(
            sql -> {
              Optional<Subject> byId = Subject.find(sql, idOrUsername);
              if (byId.isPresent()) {
                return dossier(sql, byId.get().player().id());
              }
              Standing account =
                  PlayerStore.byKnownName(sql, idOrUsername)
                      .orElseThrow(
                          () -> Refused.notFound("There is no player with this id or username."));
              return dossier(sql, account.player().id());
            })
        .join();
  }

  List<Subject> search(String name, Page page) {
    return database.scan(sql -> Subject.named(sql, name, page)).join();
  }

  Dossier perform(String player, OperatorAct act) {
    String note = Notes.read("note", act.note());
    if (act.type() != ActType.BAN && (act.cause().isPresent() || act.bar().isPresent())) {
      throw Refused.invalid("Only a ban takes a \"cause\" or a \"bar\".");
    }
    return lifecycle
        .change(
            player,
            act.name().map(HeldNames::locksOn).orElse(List.of()),
            (sql, life) -> {
              // An erased player whose name is kept can still be sanctioned.
              if (Player.computerLevel(player).isPresent() || Subject.of(sql, player).forgotten()) {
                throw Refused.notFound("There is no player with this id.");
              }
              store(sql, life, player, act, note);
              kept.forgetIfUnneeded(sql, player);
              return dossier(sql, player);
            })
        .join();
  }

  /** Closing a report twice changes nothing. */
  void closeReport(String id) {
    reports.find(id).ifPresent(report -> close(id, report.player().player().id()));
  }

  private void close(String report, String player) {
    database
        .write(
            List.of(PlayerWrites.lockOn(player)),
            sql -> {
              boolean closed = ReportStore.close(sql, report);
              if (closed) {
                log.add(sql, "close-report", player, "");
                kept.forgetIfUnneeded(sql, player);
              }
              return closed;
            })
        .join();
  }

  private void store(Sql sql, Lifecycle.Life life, String player, OperatorAct act, String note)
      throws SQLException {
    switch (act.type()) {
      case SILENCE -> {
        life.silence(until(act.hours()));
        logSanction(sql, ActType.SILENCE, player, act.hours(), Optional.empty(), note);
      }
      case BAN -> ban(sql, life, player, act, note);
      case BAR_ADDRESS -> {
        int hours =
            act.hours()
                .filter(count -> count <= MAX_BAR_HOURS)
                .orElseThrow(
                    () -> Refused.wrong("hours", "a whole number from 0 to " + MAX_BAR_HOURS));
        if (!bar(sql, player, hours, note)) {
          throw Refused.conflict(
              "no-address", "This player has used no address lately that could be barred.");
        }
      }
      case RENAME -> {
        life.imposeName(renamed(PlayerStore.person(sql, player).player(), act));
        log.add(sql, act.type().id(), player, note);
      }
      case CLEAR_LISTINGS -> {
        life.unlist();
        log.add(sql, act.type().id(), player, note);
      }
      case ERASE -> {
        life.erase();
        log.add(sql, act.type().id(), player, note);
      }
    }
  }

  /** The ban holds even if there is no address to bar. */
  private void ban(Sql sql, Lifecycle.Life life, String player, OperatorAct act, String note)
      throws SQLException {
    life.ban(until(act.hours()), act.cause().orElse(BanCause.OTHER));
    if (act.bar().orElse(false)) {
      bar(sql, player, Math.min(act.hours().orElse(MAX_BAR_HOURS), MAX_BAR_HOURS), note);
    }
    logSanction(sql, ActType.BAN, player, act.hours(), act.cause(), note);
  }

  private boolean bar(Sql sql, String player, int hours, String note) throws SQLException {
    boolean known = SanctionStore.barAddresses(sql, player, until(Optional.of(hours)));
    if (known) {
      logSanction(sql, ActType.BAR_ADDRESS, player, Optional.of(hours), Optional.empty(), note);
    }
    return known;
  }

  private void logSanction(
      Sql sql,
      ActType type,
      String player,
      Optional<Integer> hours,
      Optional<BanCause> cause,
      String note)
      throws SQLException {
    if (hours.equals(Optional.of(0))) {
      log.add(sql, "lift-" + type.id(), player, note);
    } else {
      log.add(sql, type.id(), player, hours, cause, note);
    }
  }

  /** A sanction that is lifted ends at time 0, which has passed on every node's clock. */
  private long until(Optional<Integer> hours) {
    return hours
        .map(count -> count == 0 ? Instant.EPOCH : wall.instant().plus(Duration.ofHours(count)))
        .orElse(FOR_GOOD)
        .toEpochMilli();
  }

  private static Player renamed(Player player, OperatorAct act) {
    String typed = act.name().orElseThrow(() -> Refused.missing("name"));
    String name = player.hasAccount() ? PlayerNames.username(typed) : PlayerNames.guestName(typed);
    return new Player(player.id(), name, player.hasAccount() ? name : null, player.bot());
  }

  private Dossier dossier(Sql sql, String player) throws SQLException {
    return new Dossier(Subject.of(sql, player), SanctionStore.inForce(sql, player, wall.millis()));
  }
}
