package dev.omok.server.play;

import java.util.OptionalLong;

/**
 * Who is at the board, across all nodes.
 *
 * @param claimableAt when the absent player on move can be claimed against
 */
record Presence(boolean black, boolean white, int watchers, OptionalLong claimableAt) {}
