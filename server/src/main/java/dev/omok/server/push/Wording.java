package dev.omok.server.push;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.play.live.GameView;
import dev.omok.server.player.Player;
import dev.omok.server.push.outbox.Notice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a notice into one player's words, from the game as it stands when the notice is sent. */
record Wording(SiteTexts texts, String player, Notice notice) {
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
          case RESULT -> reason(game.result().orElseThrow());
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
    return Player.computerLevel(other.id())
        .map(level -> texts.get("seat.computer", Map.of("level", level)))
        .orElse(other.name().isEmpty() ? texts.get("player.anonymous") : other.name());
  }

  private String time(Duration left) {
    long hours = left.plusMinutes(30).toHours();
    if (hours > MOST_HOURS) {
      return texts.get("notice.days", Map.of("count", left.plusHours(12).toDays()));
    }
    return hours > 1 ? texts.get("notice.hours", Map.of("count", hours)) : texts.get("notice.hour");
  }

  private String terms(Game game) {
    Settings settings = game.settings();
    List<String> parts =
        new ArrayList<>(
            List.of(
                texts.get("rule." + settings.rule().id()),
                settings.size() + "×" + settings.size(),
                clock(settings.clock())));
    if (game.terms().rated()) {
      parts.add(texts.get("rated"));
    }
    return String.join(" · ", parts);
  }

  private String clock(TimeControl control) {
    if (control instanceof TimeControl.Fischer live) {
      int seconds = live.initialSeconds();
      return (seconds % 60 == 0
              ? String.valueOf(seconds / 60)
              : texts.get("clock.seconds", Map.of("seconds", seconds)))
          + "+"
          + live.incrementSeconds();
    }
    return control instanceof TimeControl.Days slow
        ? texts.get(
            slow.daysPerMove() == 1 ? "clock.day" : "clock.days",
            Map.of("days", slow.daysPerMove()))
        : texts.get("clock.none");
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

  private String reason(Result result) {
    Color winner = result.winner();
    if (winner == null) {
      return texts.get(
          result.reason() == Result.Reason.FORFEIT
              ? "reason.nobody-came"
              : "reason." + result.reason().id());
    }
    return texts.get(
        "reason." + result.reason().id(),
        Map.of(
            "winner",
            texts.get("color." + winner.id()),
            "loser",
            texts.get("color." + winner.opponent().id())));
  }
}
