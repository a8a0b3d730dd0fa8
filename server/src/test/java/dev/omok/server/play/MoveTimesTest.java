package dev.omok.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Event;
import dev.omok.core.game.Proposal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTimesTest {
  @Test
  void aMovesTimeLeavesOutLagAndMovesThatWereTakenBackButNotAnOffer() {
    List<Event> events =
        List.of(
            new Event.Joined(1000, Color.WHITE, "white"),
            new Event.Moved(3000, new Point(8, 8), 100),
            new Event.Moved(4000, new Point(1, 1), 0),
            new Event.TookBack(9000, 1),
            new Event.Offered(9500, Color.WHITE, Proposal.DRAW),
            new Event.Moved(12_000, new Point(7, 7), 0),
            new Event.Passed(12_050, 500));

    assertThat(MoveTimes.of(events)).map(Duration::toMillis).containsExactly(1900L, 3000L, 0L);
  }
}
