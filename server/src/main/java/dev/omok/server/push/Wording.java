package dev.omok.server.push;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.play.GameWords;
import dev.omok.server.play.live.GameView;
import dev.omok.server.player.Player;
import dev.omok.server.push.outbox.Notice;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a notice into one player's words, from the game as it stands when the notice is sent. */
record Wording(Texts texts, String player, Notice notice) {
  /** For what has no deadline of its own. */
  private static final Duration USUAL_TTL = Duration.ofDays(1);

  private static final Duration SHORTEST_TTL = Duration.ofMinutes(1);

  /** Up to here, days would be too coarse. */
  private static final int MOST_HOURS = 47;

  /** For a round in which the player has no game here: a bye, or one at a real board. */
  Notification withoutGame() {
    String path = "/t/" + requireNonNull(notice.round()).tournamentId();
    return new Notification(
        notice.kind(),
        round(),
        texts.get("notice.round.see"),
        path,
        texts.language(),
        USUAL_TTL.toSeconds());
  }

  /** Empty if the game has moved on, so that the notice is no longer true. */
  Optional<Notification> about(GameView view) {
    Game game = view.game();
    if (!isStillTrue(game)) {
      return Optional.empty();
    }
    Duration left =
        Duration.ofMillis(game.deadline().orElse(view.now() + USUAL_TTL.toMillis()) - view.now());
    Map<String, String> facts = Map.of("name", opponent(view), "time", time(left));
    String title =
        switch (notice.kind()) {
          case ROUND -> round();
          case RESULT -> texts.get("notice." + outcome(game), facts);
          default -> texts.get("notice." + notice.kind().id(), facts);
        };
    String body =
        switch (notice.kind()) {
          case TURN, DEADLINE -> texts.get("notice.left", facts);
          case ROUND -> texts.get("notice.round.against", facts) + " " + terms(game);
          case CHALLENGE, MATCH -> terms(game);
          case RESULT -> GameWords.reason(game.result().orElseThrow(), texts);
        };
    return Optional.of(
        new Notification(
            notice.kind(),
            title,
            body,
            "/g/" + view.id(),
            texts.language(),
            Math.max(left.toSeconds(), SHORTEST_TTL.toSeconds())));
  }

  private boolean isStillTrue(Game game) {
    return switch (notice.kind()) {
      case TURN, DEADLINE ->
          game.nextPly() == notice.ply()
              && game.turn().flatMap(game::player).equals(Optional.of(player));
      case CHALLENGE -> game.status() == Status.WAITING;
      case MATCH, ROUND ->
          game.status() == Status.PLAYING
              && game.stones().stream().noneMatch(stone -> stone.player().equals(player));
      case RESULT -> game.status() == Status.OVER;
    };
  }

  private String round() {
    Notice.Round round = requireNonNull(notice.round());
    return texts.get("notice.round", Map.of("event", round.name(), "round", round.number()));
  }

  private String opponent(GameView view) {
    Player other =
        Stream.of(Color.values())
            .flatMap(seat -> view.player(seat).stream())
            .filter(one -> !one.id().equals(player))
            .findAny()
            .orElseThrow();
    return GameWords.name(other, texts);
  }

  private String time(Duration left) {
    long hours = left.plusMinutes(30).toHours();
    if (hours > MOST_HOURS) {
      return texts.get("notice.days", Map.of("count", left.plusHours(12).toDays()));
    }
    return hours > 1 ? texts.get("notice.hours", Map.of("count", hours)) : texts.get("notice.hour");
  }

  private String terms(Game game) {
    return GameWords.terms(game.settings(), game.terms().rated(), texts);
  }

  private String outcome(Game game) {
    Result result = game.result().orElseThrow();
    if (result.winner() != null) {
      return game.player(result.winner()).orElseThrow().equals(player) ? "won" : "lost";
    }
    return result.reason() == Result.Reason.ABORTED || result.reason() == Result.Reason.FORFEIT
        ? "void"
        : "drawn";
  }
}
