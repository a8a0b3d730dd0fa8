package dev.omok.server.play;

import dev.omok.core.board.Color;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.core.rules.Rule;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game as a list shows it. */
@RegisterForReflection
public record GameSummary(
    String id,
    Status status,
    Rule rule,
    int size,
    Opening opening,
    boolean rated,
    Optional<SettingsRequest.Clock> clock,
    ByColor<@Nullable PlayerJson> players,
    Optional<Color> turn,
    int plies,
    Optional<Outcome> result,
    Instant updatedAt) {

  public record Outcome(Optional<Color> winner, Result.Reason reason) {}
}
