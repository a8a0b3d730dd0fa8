package dev.omok.server.play.api;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Proposal;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a client says to a game. Each type reads its own fields, and passes over the others. */
@RegisterForReflection
record ClientMessage(JsonNode fields) {
  enum Type implements Named {
    MOVE,
    CHOOSE,
    DECLARE,
    FIFTHS,
    PICK,
    PASS,
    RESIGN,
    ABORT,
    OFFER,
    ACCEPT,
    DECLINE,
    CLAIM,
    MUTE,
    CHAT
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  interface Fields {}

  record Typed(Type type) implements Fields {}

  record Move(Integer ply, Integer row, Integer col, Optional<Integer> version) implements Fields {}

  record Choose(Choice choice) implements Fields {}

  record Declare(Integer count) implements Fields {}

  record Spot(Integer row, Integer col) implements Fields {
    Point point() {
      return new Point(row, col);
    }
  }

  record Fifths(List<Spot> points) implements Fields {}

  record Pass(Integer ply, Optional<Integer> version) implements Fields {}

  record Propose(Proposal kind) implements Fields {}

  record Mute(Optional<Boolean> muted) implements Fields {}

  record Visibility(Boolean hidden) implements Fields {}

  record Say(String text) implements Fields {}

  private static final Pattern REF = Pattern.compile("[\\w-]{1,40}");

  static ClientMessage parse(byte[] json) {
    return new ClientMessage(Json.parse(json));
  }

  boolean isOfType(String type) {
    return type.equals(fields.path("type").textValue());
  }

  <T extends Record & Fields> T as(Class<T> type) {
    return Json.read(fields, type);
  }

  /** The client's own name for the message, which its answer repeats. */
  Optional<String> ref() {
    Optional<String> ref = validRef();
    if (ref.isEmpty() && fields.hasNonNull("ref")) {
      throw Refused.invalid("\"ref\" must be text of 1 to 40 letters, digits, - and _.");
    }
    return ref;
  }

  /** The refusal with the message's ref and the number of its move, where it has them. */
  Refused about(Refused refusal) {
    validRef().ifPresent(ref -> refusal.with("ref", ref));
    return fields.path("ply").isInt() ? refusal.with("ply", fields.get("ply").intValue()) : refusal;
  }

  private Optional<String> validRef() {
    return Optional.ofNullable(fields.path("ref").textValue()).filter(REF.asMatchPredicate());
  }
}
