package dev.omok.server.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A game as a list shows it. */
public record Summary(
    String id,
    Status status,
    Settings settings,
    @Nullable Player black,
    @Nullable Player white,
    @Nullable Color turn,
    int plies,
    @Nullable Result result,
    Instant updatedAt) {}
