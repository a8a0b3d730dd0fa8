package dev.omok.server.play;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Named;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Proposal;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;

/** What a client says to a game. Each type reads its own fields, and passes over the others. */
@RegisterForReflection
record ClientMessage(JsonNode fields) {
  enum Type implements Named {
    MOVE,
    CHOOSE,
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

  record Hello(Optional<String> token) implements Fields {}

  record Move(Integer ply, Integer row, Integer col, Optional<Integer> version) implements Fields {}

  record Choose(Choice choice) implements Fields {}

  record Propose(Proposal kind) implements Fields {}

  record Mute(Optional<Boolean> muted) implements Fields {}

  record Say(String text) implements Fields {}

  static ClientMessage parse(byte[] json) {
    return new ClientMessage(JsonBody.parse(json));
  }

  boolean isOfType(String type) {
    return type.equals(fields.path("type").textValue());
  }

  <T extends Record & Fields> T as(Class<T> type) {
    return JsonBody.read(fields, type);
  }

  /** The problem with the number of the move that it is about, if the message has one. */
  Problem about(Problem problem) {
    return fields.path("ply").isInt() ? problem.with("ply", fields.get("ply").intValue()) : problem;
  }
}
