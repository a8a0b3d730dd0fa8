package dev.omok.server.moderation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Named;
import dev.omok.server.account.PersonalData;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Range;
import dev.omok.server.lobby.Searches;
import dev.omok.server.play.PlayersGames;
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
      Optional<String> name,
      Optional<String> note) {}

  record Sanctions(Player player, Optional<Instant> silencedUntil, Optional<Instant> bannedUntil) {}

  private final Database database;
  private final OperatorLog log;
  private final PlayersGames games;
  private final Searches searches;
  private final PersonalData data;
  private final InstantSource wall;

  Moderator(
      Database database,
      OperatorLog log,
      PlayersGames games,
      Searches searches,
      PersonalData data,
      InstantSource wall) {
    this.database = database;
    this.log = log;
    this.games = games;
    this.searches = searches;
    this.data = data;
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
    return database
        .write(
            act.name().map(PlayerStore::lockOn).stream().toList(),
            sql -> {
              store(sql, PlayerStore.person(sql, player).player(), act);
              log.add(sql, act.type().id(), player, note);
              return player;
            })
        .thenCompose(stored -> followUp(player, act))
        .thenCompose(done -> find(player));
  }

  private void store(Sql sql, Player player, Act act) throws SQLException {
    long until =
        act.hours()
            .map(hours -> wall.instant().plus(Duration.ofHours(hours)))
            .orElse(FOR_GOOD)
            .toEpochMilli();
    switch (act.type()) {
      case SILENCE -> SanctionStore.silence(sql, player.id(), until);
      case BAN -> SanctionStore.ban(sql, player.id(), until);
      case BAR_ADDRESS -> {
        if (act.hours().orElse(MAX_HOURS) > MAX_BAR_HOURS) {
          throw JsonBody.wrong("hours", "a whole number from 0 to " + MAX_BAR_HOURS);
        }
        SanctionStore.barAddresses(sql, player.id(), until);
      }
      case RENAME -> rename(sql, player, act.name().orElseThrow(() -> JsonBody.missing("name")));
      case CLEAR_LISTINGS -> TournamentStore.unlist(sql, player.id());
      case ERASE -> {}
    }
  }

  /** What goes through the games' rooms, and so cannot be part of the transaction. */
  private CompletableFuture<?> followUp(String player, Act act) {
    boolean bans = act.type() == Type.BAN && act.hours().orElse(1) > 0;
    if (bans || act.type() == Type.CLEAR_LISTINGS) {
      return CompletableFuture.allOf(games.abortListed(player), searches.stop(player));
    }
    return act.type() == Type.ERASE ? data.erase(player) : completedFuture(null);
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
