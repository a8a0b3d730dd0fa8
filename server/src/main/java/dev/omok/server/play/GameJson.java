package dev.omok.server.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Stone;
import dev.omok.core.game.Zone;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Verdict;
import dev.omok.json.CoreJson;
import dev.omok.server.http.Json;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The {@code game} object of the REST API and the socket. */
final class GameJson {
  private record Ability(String name, Action action) {}

  private static final List<Ability> ABILITIES =
      List.of(
          new Ability("abort", new Action.Abort()),
          new Ability("resign", new Action.Resign()),
          new Ability("draw", new Action.Offer(Proposal.DRAW)),
          new Ability("takeback", new Action.Offer(Proposal.TAKEBACK)),
          new Ability("rematch", new Action.Offer(Proposal.REMATCH)));

  private final View view;
  private final Game game;

  GameJson(View view) {
    this.view = view;
    this.game = view.game();
  }

  void writeAll(JsonGenerator json) throws IOException {
    json.writeStringField("id", view.id());
    json.writeNumberField("version", game.version());
    Json.idField(json, "status", game.status());
    SharedJson.settings(json, game.settings());
    json.writeBooleanField("listed", view.listed());
    SharedJson.players(
        json, view.player(Color.BLACK).orElse(null), view.player(Color.WHITE).orElse(null));
    json.writeFieldName("moves");
    CoreJson.points(json, game.stones().stream().map(Stone::point).toList());
    writeWhatAMoveChanges(json);
    Json.objectField(json, "muted", this::muted);
    Json.objectField(json, "result", game.result().isPresent() ? this::writeResult : null);
    json.writeStringField("rematch", game.rematched() ? GameIds.rematchOf(view.id()) : null);
  }

  void writeWhatAMoveChanges(JsonGenerator json) throws IOException {
    Json.idField(json, "turn", game.turn().orElse(null));
    Json.idField(json, "stone", game.nextStone().orElse(null));
    Json.idField(json, "phase", game.phase());
    Json.objectField(json, "zone", game.zone().map(GameJson::zone).orElse(null));
    Json.objectField(json, "clock", game.settings().clock() == null ? null : this::clock);
    marks(json);
    Json.objectField(json, "offers", this::offers);
    Json.objectField(json, "can", this::abilities);
  }

  void writeResult(JsonGenerator json) throws IOException {
    SharedJson.result(game.result().orElseThrow()).writeTo(json);
    json.writeFieldName("line");
    CoreJson.points(json, game.winningLine().map(Line::stones).orElse(List.of()));
  }

  private void marks(JsonGenerator json) throws IOException {
    Verdict verdict = game.settings().rule().judge(game.board());
    json.writeArrayFieldStart("forbidden");
    for (Forbidden foul : verdict.forbidden()) {
      if (game.nextStone().equals(Optional.of(foul.color()))) {
        CoreJson.forbidden(json, foul);
      }
    }
    json.writeEndArray();
    lines(json, "overlines", verdict.overlines());
    lines(json, "blocked", verdict.blocked());
  }

  private void clock(JsonGenerator json) throws IOException {
    json.writeNumberField("blackMs", game.remainingMs(Color.BLACK, view.now()));
    json.writeNumberField("whiteMs", game.remainingMs(Color.WHITE, view.now()));
    Json.idField(json, "running", game.runningClock().orElse(null));
    SharedJson.clock(requireNonNull(game.settings().clock())).writeTo(json);
  }

  private void offers(JsonGenerator json) throws IOException {
    for (Proposal proposal : Proposal.values()) {
      Json.idField(json, proposal.id(), game.offeredBy(proposal).orElse(null));
    }
  }

  /** Found by asking the game, so that the buttons can never disagree with the rules. */
  private void abilities(JsonGenerator json) throws IOException {
    for (Color seat : Color.values()) {
      json.writeArrayFieldStart(seat.id());
      String player = game.player(seat).orElse(null);
      for (Ability ability : ABILITIES) {
        if (player != null
            && game.decide(player, ability.action(), view.now()) instanceof Decision.Accepted) {
          json.writeString(ability.name());
        }
      }
      json.writeEndArray();
    }
  }

  private void muted(JsonGenerator json) throws IOException {
    for (Color seat : Color.values()) {
      json.writeBooleanField(seat.id(), game.hasMuted(seat));
    }
  }

  private static Json.Content zone(Zone zone) {
    return json -> {
      json.writeBooleanField("inside", zone.inside());
      json.writeFieldName("from");
      CoreJson.point(json, zone.from());
      json.writeFieldName("to");
      CoreJson.point(json, zone.to());
    };
  }

  private static void lines(JsonGenerator json, String name, List<Line> lines) throws IOException {
    json.writeArrayFieldStart(name);
    for (Line line : lines) {
      CoreJson.line(json, line);
    }
    json.writeEndArray();
  }
}
