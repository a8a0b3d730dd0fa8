package dev.omok.server.lobby;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.http.Json;
import dev.omok.server.play.SharedJson;
import dev.omok.server.store.Summaries;
import dev.omok.server.store.Summary;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The public games: those waiting for a player, and those under way. */
record Lobby(List<Summary> challenges, List<Summary> games) {
  private static final int SHOWN = 30;

  static CompletableFuture<Lobby> read(Summaries summaries) {
    return summaries
        .listed(Status.WAITING, SHOWN)
        .thenCombine(summaries.listed(Status.PLAYING, SHOWN), Lobby::new);
  }

  /** The games and who is in them, without the moves that change all the time. */
  List<List<Object>> lineUp() {
    return Stream.concat(challenges.stream(), games.stream())
        .map(game -> Arrays.<Object>asList(game.id(), game.black(), game.white()))
        .toList();
  }

  void writeTo(JsonGenerator json) throws IOException {
    Json.arrayField(json, "challenges", challenges, Lobby::fields);
    Json.arrayField(json, "games", games, Lobby::fields);
  }

  static Json.Content fields(Summary game) {
    TimeControl clock = game.settings().clock();
    return json -> {
      json.writeStringField("id", game.id());
      Json.idField(json, "status", game.status());
      SharedJson.settings(json, game.settings());
      Json.objectField(json, "clock", clock == null ? null : SharedJson.clock(clock));
      SharedJson.players(json, game.black(), game.white());
      Json.idField(json, "turn", game.turn());
      json.writeNumberField("plies", game.plies());
      Json.objectField(
          json, "result", game.result() == null ? null : SharedJson.result(game.result()));
      json.writeStringField("updatedAt", game.updatedAt().toString());
    };
  }
}
