package dev.omok.server.tournament;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** What becomes of a player's tournaments. Their results always stay, for the others. */
@Singleton
final class PlayersTournaments implements PlayerData {
  @RegisterForReflection
  record OwnTournament(String id, String name, boolean organiser) {}

  @Override
  public List<String> keys() {
    return TournamentStore.KEYS;
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "tournaments",
        of(sql, player).stream()
            .map(
                one ->
                    new OwnTournament(one.id(), one.plan().name(), one.organiser().equals(player)))
            .toList());
  }

  /** A tournament that could not go on without its organiser stops. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    for (Tournament tournament : of(sql, player)) {
      if (tournament.organiser().equals(player)) {
        TournamentStore.clearDescription(sql, tournament.id());
        if (!tournament.runsItself()) {
          TournamentStore.end(sql, tournament.id(), Tournament.EndCause.STOPPED);
        }
      }
      TournamentStore.touch(sql, tournament.id());
    }
    leaveAll(sql, player);
  }

  @Override
  public void ban(Sql sql, String player, BanCause cause) throws SQLException {
    leaveAll(sql, player);
  }

  /** Their links go on working. */
  @Override
  public void unlist(Sql sql, String player) throws SQLException {
    for (Tournament tournament : of(sql, player)) {
      if (tournament.organiser().equals(player)) {
        TournamentStore.setListed(sql, tournament.id(), false);
        TournamentStore.touch(sql, tournament.id());
      }
    }
  }

  @Override
  public void rename(Sql sql, Player player, boolean imposed) throws SQLException {
    for (Tournament tournament : of(sql, player.id())) {
      TournamentStore.touch(sql, tournament.id());
    }
  }

  private void leaveAll(Sql sql, String player) throws SQLException {
    unlist(sql, player);
    for (Tournament tournament : of(sql, player)) {
      PairingStore.dropEditsOf(sql, tournament.id(), player);
      if (tournament.ending() == null && EntrantStore.withdraw(sql, tournament.id(), player)) {
        TournamentStore.changed(sql, tournament.id());
      }
    }
  }

  private static List<Tournament> of(Sql sql, String player) throws SQLException {
    return TournamentStore.of(sql, player, Integer.MAX_VALUE, 0);
  }
}
