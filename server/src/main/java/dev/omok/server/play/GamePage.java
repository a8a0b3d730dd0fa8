package dev.omok.server.play;

import java.util.List;

/** One page of a player's games. */
public record GamePage(List<GameSummary> games, int page, boolean more) {}
