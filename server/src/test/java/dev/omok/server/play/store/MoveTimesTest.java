package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Event;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTimesTest {
  @Test
  void aMovesTimeLeavesOutLagAndMovesThatWereTakenBackButNotAnOffer() {
    Settings settings = new Settings(Rule.RENJU, 15, Opening.FREE, new TimeControl.Fischer(60, 5));
    List<Event> events =
        List.of(
            new Event.Created(0, settings, Color.BLACK, "black", 5000, Terms.CASUAL),
            new Event.Joined(1000, Color.WHITE, "white"),
            new Event.Moved(3000, new Point(8, 8), 100),
            new Event.Moved(9000, new Point(1, 1), 0),
            new Event.TookBack(9000, 1),
            new Event.Offered(9500, Color.WHITE, Proposal.DRAW),
            new Event.Moved(12_000, new Point(7, 7), 0),
            new Event.Moved(20_000, new Point(9, 9), 0),
            new Event.Passed(20_050, 500));

    assertThat(MoveTimes.of(events))
        .map(Duration::toMillis)
        .containsExactly(1900L, 3000L, 8000L, 0L);
    assertThat(MoveTimes.withClocks(events))
        .map(time -> time.left().toSeconds())
        .containsExactly(60L, 62L, 57L, 67L);
  }
}
