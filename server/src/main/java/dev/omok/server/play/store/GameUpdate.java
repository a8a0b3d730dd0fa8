package dev.omok.server.play.store;

import dev.omok.core.game.Event;
import dev.omok.server.play.chat.ChatLine;
import dev.omok.server.player.Player;
import java.util.List;
import java.util.Optional;

/**
 * What a node had not yet read of a game. A part that was not asked for is empty.
 *
 * @param elsewhere who is connected through other nodes
 */
public record GameUpdate(
    List<Event> events,
    List<Player> players,
    Optional<Boolean> tournamentListed,
    List<ChatLine> chat,
    Optional<Attendance> elsewhere) {}
