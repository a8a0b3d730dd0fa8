package dev.omok.server.play.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Rule;
import dev.omok.server.play.ByColor;
import java.util.Optional;

/** A game that is over; no winner means a draw. */
public record EndedGame(
    String gameId,
    Rule rule,
    ByColor<String> players,
    Optional<Color> winner,
    Result.Reason reason,
    long at) {}
