package dev.omok.core.game;

import dev.omok.core.board.Color;

/**
 * Something that a player did in an opening and that the stones do not show.
 *
 * @param ply how many moves had been made by then
 * @param seat the player's seat before they did it
 * @param action a {@link Action.Choose}, a {@link Action.Declare} or an {@link Action.OfferFifths}
 */
public record OpeningAction(int ply, Color seat, Action action) {}
