package dev.omok.server.lobby;

import dev.omok.core.game.Status;
import dev.omok.server.play.GameLists;
import dev.omok.server.play.GameSummary;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The public games: those waiting for a player, and those under way. */
@RegisterForReflection
record Lobby(List<GameSummary> challenges, List<GameSummary> games) {
  private static final int SHOWN = 30;

  static CompletableFuture<Lobby> read(GameLists lists) {
    return lists
        .listed(Status.WAITING, SHOWN)
        .thenCombine(lists.listed(Status.PLAYING, SHOWN), Lobby::new);
  }

  /** The games and who is in them, without the moves that change all the time. */
  List<List<Object>> lineUp() {
    return Stream.concat(challenges.stream(), games.stream())
        .map(game -> List.of(game.id(), game.players()))
        .toList();
  }
}
