package dev.omok.server.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.omok.core.board.Board;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.SettingsRequest;
import jakarta.validation.Valid;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /tournaments}, and what a {@code PATCH} changes. */
record PlanRequest(
    Optional<String> name,
    Optional<String> description,
    Optional<String> entryCode,
    Optional<SystemName> system,
    Optional<@Range(min = 1, max = MAX_ROUNDS) Integer> rounds,
    Optional<@Range(min = 1, max = 2) Integer> cycles,
    Optional<@Valid TournamentGame> game,
    Optional<Boolean> listed,
    Optional<String> startsAt,
    Optional<Boolean> automatic,
    Optional<@Range(min = 0, max = WEEK_SECONDS) Integer> pauseSeconds,
    Optional<@Range(min = 1, max = WEEK_SECONDS) Integer> firstMoveSeconds,
    Optional<Boolean> overTheBoard) {
  private static final int MAX_ROUNDS = 40;
  private static final int WEEK_SECONDS = 7 * 24 * 60 * 60;
  private static final int MAX_NAME_LENGTH = 60;
  private static final int MAX_CODE_LENGTH = 30;
  private static final int MAX_DESCRIPTION_LENGTH = 1000;
  private static final int USUAL_ROUNDS = 5;
  private static final Duration FURTHEST_START = Duration.ofDays(366);

  /** Long enough to pick up a phone, and short enough for an opponent to wait. */
  private static final int FIRST_MOVE_SECONDS = 120;

  private static final int UNTIMED_FIRST_MOVE_SECONDS = 24 * 60 * 60;

  record TournamentGame(
      Optional<Rule> rule,
      Optional<@Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
      Optional<Opening> opening,
      Optional<@Valid ClockJson> clock,
      Optional<Boolean> rated,
      Optional<Boolean> passes)
      implements SettingsRequest {
    static TournamentGame of(Plan plan) {
      Settings settings = plan.settings();
      return new TournamentGame(
          Optional.of(settings.rule()),
          Optional.of(settings.size()),
          Optional.of(settings.opening()),
          ClockJson.of(settings.clock()),
          Optional.of(plan.terms().rated()),
          Optional.of(plan.terms().passes()));
    }
  }

  /** A plan with some fields replaced, in its game too. A null gives a field its default. */
  static PlanRequest patched(Plan plan, JsonNode changes) {
    ObjectNode fields = (ObjectNode) Json.parse(Json.bytes(of(plan)));
    ObjectNode game = fields.withObjectProperty("game");
    fields.setAll((ObjectNode) changes);
    if (changes.get("game") instanceof ObjectNode changed) {
      fields.set("game", game.setAll(changed));
    }
    // The default differs, so it is chosen again unless it is given.
    if (changes.path("overTheBoard").asBoolean(plan.overTheBoard()) != plan.overTheBoard()) {
      fields.set("automatic", changes.get("automatic"));
    }
    return Json.read(fields, PlanRequest.class);
  }

  Plan plan(String id) {
    TournamentGame asked =
        game.orElseGet(() -> Json.read(Json.parse(new byte[0]), TournamentGame.class));
    boolean atBoards = overTheBoard.orElse(false);
    if (atBoards && asked.rated().orElse(false)) {
      throw Refused.invalid("Games that are played \"overTheBoard\" cannot be \"rated\".");
    }
    int firstMove = firstMoveUnder(asked.settings());
    boolean swiss = system.orElse(SystemName.SWISS) == SystemName.SWISS;
    return new Plan(
        line("name", name.orElseThrow(() -> Refused.missing("name")), MAX_NAME_LENGTH),
        description.map(PlanRequest::lines).orElse(""),
        listed.orElse(true),
        entryCode
            .filter(code -> !code.isBlank())
            .map(code -> line("entryCode", code, MAX_CODE_LENGTH))
            .orElse(null),
        system.orElse(SystemName.SWISS),
        swiss ? rounds.orElse(USUAL_ROUNDS) : 0,
        swiss ? 1 : cycles.orElse(1),
        asked.settings(),
        asked.terms().inTournament(id).withFirstMove(firstMove, true),
        atBoards,
        automatic.orElse(!atBoards),
        pauseSeconds.orElse(0));
  }

  @Nullable Long start(long now) {
    if (startsAt.isEmpty()) {
      return null;
    }
    Instant start;
    try {
      start = OffsetDateTime.parse(startsAt.get()).toInstant();
    } catch (DateTimeParseException e) {
      throw Refused.wrong("startsAt", "a time with its zone, such as 2030-01-31T19:00:00+09:00");
    }
    Instant present = Instant.ofEpochMilli(now);
    if (start.isBefore(present) || start.isAfter(present.plus(FURTHEST_START))) {
      throw Refused.invalid("bad-start", "\"startsAt\" must be in the coming year.");
    }
    return start.toEpochMilli();
  }

  /** In a slow game the first move has the days of any other. */
  private int firstMoveUnder(Settings settings) {
    if (settings.isSlow()) {
      return Math.toIntExact(Duration.ofMillis(settings.clock().initialMs()).toSeconds());
    }
    return firstMoveSeconds.orElse(
        settings.isLive() ? FIRST_MOVE_SECONDS : UNTIMED_FIRST_MOVE_SECONDS);
  }

  private static PlanRequest of(Plan plan) {
    return new PlanRequest(
        Optional.of(plan.name()),
        Optional.of(plan.description()),
        Optional.ofNullable(plan.entryCode()),
        Optional.of(plan.system()),
        Optional.of(plan.rounds()).filter(rounds -> rounds > 0),
        Optional.of(plan.cycles()),
        Optional.of(TournamentGame.of(plan)),
        Optional.of(plan.listed()),
        Optional.empty(),
        Optional.of(plan.automatic()),
        Optional.of(plan.pauseSeconds()),
        Optional.of(plan.terms().firstMoveSeconds()).filter(seconds -> !plan.settings().isSlow()),
        Optional.of(plan.overTheBoard()));
  }

  private static String line(String field, String text, int most) {
    return Chat.oneLine(text, most)
        .orElseThrow(() -> Refused.wrong(field, "text of 1 to " + most + " characters"));
  }

  private static String lines(String text) {
    if (text.codePointCount(0, text.length()) > MAX_DESCRIPTION_LENGTH) {
      throw Refused.wrong("description", "text of up to " + MAX_DESCRIPTION_LENGTH + " characters");
    }
    return text.lines()
        .map(line -> Chat.oneLine(line, MAX_DESCRIPTION_LENGTH).orElse(""))
        .collect(Collectors.joining("\n"))
        .replaceAll("\n{3,}", "\n\n")
        .strip();
  }
}
