package dev.omok.server.moderation;

import dev.omok.core.board.Named;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Range;
import dev.omok.server.play.PlayersGames;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.SanctionStore;
import dev.omok.server.player.Standing;
import dev.omok.server.tournament.TournamentStore;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Carries out the operator's acts. Each is logged in the transaction that makes it so. */
@Singleton
@RegisterForReflection
final class Moderator {
  /** A time that JSON and browsers can still show. */
  private static final Instant FOR_GOOD = Instant.parse("9999-12-31T00:00:00Z");

  private static final int MAX_HOURS = 100_000;

  /** Addresses pass from one person to the next. */
  private static final int MAX_BAR_HOURS = 720;

  enum Type implements Named {
    SILENCE,
    BAN,
    BAR_ADDRESS,
    RENAME,
    CLEAR_LISTINGS,
    ERASE
  }

  record Act(
      Type type,
      @Range(min = 0, max = MAX_HOURS) Optional<Integer> hours,
      Optional<BanCause> cause,
      Optional<String> name,
      Optional<String> note) {}

  record Sanctions(Player player, Optional<Instant> silencedUntil, Optional<Instant> bannedUntil) {}

  private final Database database;
  private final OperatorLog log;
  private final Lifecycle lifecycle;
  private final InstantSource wall;

  Moderator(Database database, OperatorLog log, Lifecycle lifecycle, InstantSource wall) {
    this.database = database;
    this.log = log;
    this.lifecycle = lifecycle;
    this.wall = wall;
  }

  /** An id comes first, so that nobody can hide behind a username that is another's id. */
  CompletableFuture<Sanctions> find(String idOrUsername) {
    return database.scan(
        sql -> {
          String id = idOrUsername.replace("\0", "");
          Standing found =
              Optional.ofNullable(PlayerStore.standings(sql, Stream.of(id)).get(id))
                  .orElse(PlayerStore.byUsername(sql, id).orElse(null));
          if (found == null) {
            throw Problem.notFound("There is no player with this id or username.");
          }
          return new Sanctions(
              found.player(), inForce(found.silencedUntil()), inForce(found.bannedUntil()));
        });
  }

  CompletableFuture<Sanctions> perform(String player, Act act) {
    String hours = act.hours().map(count -> count + " h. ").orElse("");
    String note = (hours + Notes.read("note", act.note())).strip();
    return lifecycle
        .change(
            player,
            act.name().map(PlayerStore::lockOn).stream().toList(),
            (sql, life) -> {
              store(sql, life, PlayerStore.person(sql, player).player(), act);
              log.add(sql, act.type().id(), player, note);
              return player;
            })
        .thenCompose(done -> find(player));
  }

  private void store(Sql sql, Lifecycle.Life life, Player player, Act act) throws SQLException {
    long until =
        act.hours()
            .map(hours -> wall.instant().plus(Duration.ofHours(hours)))
            .orElse(FOR_GOOD)
            .toEpochMilli();
    switch (act.type()) {
      case SILENCE -> life.silence(until);
      case BAN -> life.ban(until, act.cause().orElse(BanCause.OTHER));
      case BAR_ADDRESS -> {
        if (act.hours().orElse(MAX_HOURS) > MAX_BAR_HOURS) {
          throw JsonBody.wrong("hours", "a whole number from 0 to " + MAX_BAR_HOURS);
        }
        SanctionStore.barAddresses(sql, player.id(), until);
      }
      case RENAME -> rename(sql, player, act.name().orElseThrow(() -> JsonBody.missing("name")));
      case CLEAR_LISTINGS -> {
        life.unlist();
        TournamentStore.unlist(sql, player.id());
      }
      case ERASE -> life.erase();
    }
  }

  private static void rename(Sql sql, Player player, String typed) throws SQLException {
    String name = player.hasAccount() ? PlayerNames.username(typed) : PlayerNames.guestName(typed);
    PlayerStore.save(
        sql, new Player(player.id(), name, player.hasAccount() ? name : null, player.bot()));
    PlayersGames.renameInRecords(sql, player.id(), name);
  }

  private Optional<Instant> inForce(long until) {
    return Optional.of(Instant.ofEpochMilli(until)).filter(wall.instant()::isBefore);
  }
}
