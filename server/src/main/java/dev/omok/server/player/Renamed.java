package dev.omok.server.player;

import java.util.List;

/** A CDI event: a player of these open games has a new name. */
public record Renamed(List<String> gameIds) {}
