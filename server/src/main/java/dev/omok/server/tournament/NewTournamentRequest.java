package dev.omok.server.tournament;

import dev.omok.core.board.Board;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Range;
import dev.omok.server.play.SettingsRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** The body of {@code POST /tournaments}. */
@RegisterForReflection
record NewTournamentRequest(
    String name,
    Optional<PairingSystem> system,
    @Range(min = 1, max = MAX_ROUNDS) Optional<Integer> rounds,
    Optional<GameRequest> game,
    Optional<Boolean> listed,
    Optional<String> startsAt,
    Optional<Boolean> automatic,
    @Range(min = 0, max = WEEK_SECONDS) Optional<Integer> pauseSeconds,
    @Range(min = 1, max = WEEK_SECONDS) Optional<Integer> firstMoveSeconds,
    Optional<Boolean> overTheBoard) {
  private static final int MAX_ROUNDS = 40;
  private static final int WEEK_SECONDS = 7 * 24 * 60 * 60;
  private static final int MAX_NAME_LENGTH = 60;
  private static final int USUAL_ROUNDS = 5;
  private static final Duration FURTHEST_START = Duration.ofDays(366);

  /** Long enough to pick up a phone, and short enough for an opponent to wait. */
  private static final int FIRST_MOVE_SECONDS = 120;

  private static final int UNTIMED_FIRST_MOVE_SECONDS = 24 * 60 * 60;

  record GameRequest(
      Optional<Rule> rule,
      @Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Opening> opening,
      Optional<SettingsRequest.Clock> clock,
      Optional<Boolean> rated,
      Optional<Boolean> passes)
      implements SettingsRequest {}

  Tournament open(String id, String organiser, long now) {
    GameRequest asked =
        game.orElseGet(() -> JsonBody.read(JsonBody.parse(new byte[0]), GameRequest.class));
    boolean atBoards = overTheBoard.orElse(false);
    if (atBoards && asked.rated().orElse(false)) {
      throw Problem.badRequest("Games that are played \"overTheBoard\" cannot be \"rated\".");
    }
    int firstMove =
        firstMoveSeconds.orElse(
            asked.clock().isPresent() ? FIRST_MOVE_SECONDS : UNTIMED_FIRST_MOVE_SECONDS);
    PairingSystem paired = system.orElse(PairingSystem.SWISS);
    Plan plan =
        new Plan(
            Chat.oneLine(name, MAX_NAME_LENGTH)
                .orElseThrow(
                    () ->
                        JsonBody.wrong("name", "text of 1 to " + MAX_NAME_LENGTH + " characters")),
            listed.orElse(true),
            paired,
            paired == PairingSystem.SWISS ? rounds.orElse(USUAL_ROUNDS) : 0,
            asked.settings(),
            asked.terms().inTournament(id).withFirstMove(firstMove, true),
            atBoards,
            automatic.orElse(!atBoards),
            pauseSeconds.orElse(0));
    return new Tournament(
        id, organiser, plan, 1, 0, null, startsAt.map(text -> start(text, now)).orElse(null));
  }

  private static long start(String text, long now) {
    Instant start;
    try {
      start = OffsetDateTime.parse(text).toInstant();
    } catch (DateTimeParseException e) {
      throw JsonBody.wrong("startsAt", "a time with its zone, such as 2030-01-31T19:00:00+09:00");
    }
    Instant present = Instant.ofEpochMilli(now);
    if (start.isBefore(present) || start.isAfter(present.plus(FURTHEST_START))) {
      throw new Problem(400, "bad-start", "\"startsAt\" must be in the coming year.");
    }
    return start.toEpochMilli();
  }
}
