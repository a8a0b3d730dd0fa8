package dev.omok.load;

import io.vertx.core.json.JsonObject;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Plays games on a server that keeps dying, and notes what it confirmed, to hold it to that. */
final class Ledger {
  private static final int PACE_MS = 50;

  /**
   * @param winner a player's id, or empty if the game did not count
   */
  private record Entry(int plies, String winner) {}

  private final FailingSite site;
  private final Map<String, Entry> games = new ConcurrentHashMap<>();

  Ledger(FailingSite site) {
    this.site = site;
  }

  /**
   * Plays up to so many moves and resigns for the side on move. Each member's id is their token.
   */
  String play(String id, int plies) throws InterruptedException {
    String path = "/games/" + id;
    JsonObject game = site.get(path);
    int confirmed = 0;
    while (game.getString("status").equals("playing")) {
      int ply = confirmed + 1;
      JsonObject action =
          ply > plies
              ? JsonObject.of("type", "resign")
              : JsonObject.of(
                  "type", "move", "ply", ply, "row", Match.row(ply), "col", Match.column(ply));
      JsonObject answer =
          site.post(path + "/actions", player(game, game.getString("turn")), action.encode());
      if (answer.containsKey("code") && !answer.getString("code").equals("game-over")) {
        throw new IllegalStateException(id + " refused " + action + ": " + answer);
      }
      confirmed += ply > plies || answer.containsKey("code") ? 0 : 1;
      game = answer.containsKey("code") ? site.get(path) : answer;
      Thread.sleep(PACE_MS);
    }
    games.put(id, new Entry(confirmed, winner(game)));
    return winner(game);
  }

  /** All that the server now says differently, or has counted twice or not at all. */
  List<String> audit(Store store) throws InterruptedException, SQLException {
    List<String> faults = new ArrayList<>();
    for (Map.Entry<String, Entry> played : games.entrySet()) {
      JsonObject game = site.get("/games/" + played.getKey());
      Entry now = new Entry(game.getJsonArray("moves").size(), winner(game));
      if (!now.equals(played.getValue())) {
        faults.add(played.getKey() + " was confirmed as " + played.getValue() + ", and is " + now);
      }
    }
    Map<String, Integer> told = new HashMap<>();
    games.forEach((id, entry) -> told.put(id, entry.plies()));
    Map<String, Long> counts =
        Map.of(
            "confirmed moves are missing or differ",
            store.missing(told),
            "rated games did not change exactly two ratings",
            store.count(
                "from games g where rated and winner is not null and reason <> 'forfeit'"
                    + " and (select count(*) from rating_changes c where c.game_id = g.id) <> 2"),
            "rating changes do not start where the last one ended",
            store.count(
                "from rating_changes a join rating_changes b on b.player_id = a.player_id"
                    + " and b.rule = a.rule and b.number = a.number + 1"
                    + " where b.rating_before <> a.rating_after"),
            "ratings do not count their games",
            store.count(
                "from ratings r where black_wins + black_losses + white_wins + white_losses <>"
                    + " (select count(*) from rating_changes c where c.player_id = r.player_id)"));
    counts.forEach(
        (what, count) -> {
          if (count > 0) {
            faults.add(count + " " + what);
          }
        });
    System.out.printf(
        "audited %,d games, %,d moves and %,d rating changes%n",
        games.size(),
        told.values().stream().mapToLong(Integer::longValue).sum(),
        store.count("from rating_changes"));
    return faults;
  }

  private static String winner(JsonObject game) {
    JsonObject result = game.getJsonObject("result");
    return result == null || result.getString("winner") == null
        ? ""
        : player(game, result.getString("winner"));
  }

  private static String player(JsonObject game, String seat) {
    return game.getJsonObject("players").getJsonObject(seat).getString("id");
  }
}
