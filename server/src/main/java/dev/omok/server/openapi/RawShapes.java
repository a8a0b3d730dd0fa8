package dev.omok.server.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Proposal;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The JSON that no route's signature shows, since it is read or written by hand. */
final class RawShapes {
  /** By the name of the route that reads it. */
  static final Map<String, Class<?>> BODIES =
      Map.of("check", BoardObject.class, "act", Action.class);

  static final Map<Class<?>, Class<?>> WRITTEN_AS =
      Map.of(Line.class, LineJson.class, Forbidden.class, ForbiddenPoint.class);

  private RawShapes() {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Problem(
      String title,
      int status,
      String code,
      String detail,
      @Nullable Integer line,
      @Nullable Integer column,
      @Nullable String kind,
      @Nullable Integer ply,
      @Nullable String ref,
      @Nullable Integer version,
      @Nullable Instant until,
      @Nullable Integer limit) {}

  record LineJson(Color color, Direction direction, List<Point> stones) {}

  record ForbiddenPoint(int row, int col, Color color, Forbidden.Kind kind, List<Point> stones) {}

  record BoardObject(
      @Schema(oneOf = {int[][].class, String[].class, String.class}) Object board,
      Optional<Rule> rule) {}

  sealed interface Action {}

  record MoveAction(
      @Schema(enumeration = "move") String type,
      int ply,
      int row,
      int col,
      Optional<Integer> version)
      implements Action {}

  record ChooseAction(@Schema(enumeration = "choose") String type, Choice choice)
      implements Action {}

  record DeclareAction(@Schema(enumeration = "declare") String type, int count) implements Action {}

  record FifthsAction(@Schema(enumeration = "fifths") String type, List<Point> points)
      implements Action {}

  record PickAction(@Schema(enumeration = "pick") String type, int row, int col)
      implements Action {}

  record PassAction(@Schema(enumeration = "pass") String type, int ply, Optional<Integer> version)
      implements Action {}

  record EndAction(@Schema(enumeration = {"resign", "abort", "claim"}) String type)
      implements Action {}

  record OfferAction(
      @Schema(enumeration = {"offer", "accept", "decline"}) String type, Proposal kind)
      implements Action {}

  record ChatAction(@Schema(enumeration = "chat") String type, String text, Optional<String> ref)
      implements Action {}

  record MuteAction(@Schema(enumeration = "mute") String type, Optional<Boolean> muted)
      implements Action {}
}
