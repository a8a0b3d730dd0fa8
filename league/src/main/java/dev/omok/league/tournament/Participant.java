package dev.omok.league.tournament;

/**
 * A player in a tournament's table.
 *
 * @param rating for seeding; 0 without one
 * @param present whether they are to be paired
 */
public record Participant(String id, int rating, boolean present) {}
