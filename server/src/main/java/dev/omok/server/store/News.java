package dev.omok.server.store;

import dev.omok.core.game.Event;
import java.util.List;
import java.util.Optional;

/**
 * What a node had not yet read of a game. A part that was not asked for is empty.
 *
 * @param elsewhere who is connected through other nodes
 */
public record News(
    List<Event> events,
    List<Player> players,
    List<ChatLine> chat,
    Optional<Attendance> elsewhere) {}
