package dev.omok.server.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Position;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.moderation.MoveEvidence.Findings;
import dev.omok.server.moderation.MoveEvidence.ReportedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MoveEvidenceTest {
  private static final Settings STANDARD =
      new Settings(Rule.STANDARD, 15, Opening.FREE, TimeControl.NONE);

  private final List<Event> events =
      new ArrayList<>(Game.between("black", "white", STANDARD, Terms.CASUAL, 0));

  @Test
  void theOpeningAndAnswersToThreatsDoNotCountAndEachMoveHasItsTime() {
    // Black's open three is blocked, and then so is the four.
    int[][] points = {{8, 8}, {9, 8}, {8, 9}, {9, 9}, {8, 10}, {8, 11}, {8, 7}, {8, 6}};
    Stream.of(points).forEach(point -> play(new Point(point[0], point[1])));

    Findings findings = examine("white");

    assertThat(findings.moves())
        .filteredOn(ReportedMove::reported)
        .map(move -> move.ply() + " " + move.ms() + " " + move.kind().id())
        .containsExactly("2 2000 opening", "4 4000 opening", "6 6000 forced", "8 8000 forced");
    assertThat(findings.reported()).isEqualTo(new MoveEvidence.EngineTally(0, 0));
  }

  @Test
  void anUnforcedMoveCountsAsTheFirstChoiceOnlyIfItIsTheEngines() {
    int[][] opening = {{8, 8}, {7, 8}, {3, 13}, {12, 3}, {9, 9}};
    Stream.of(opening).forEach(point -> play(new Point(point[0], point[1])));
    Position position = new Position(Game.replay(events).board(), Rule.STANDARD, Color.WHITE);
    Analyser analyser = new Analyser(position, 1);
    play(
        analyser
            .deepen(
                new Engine(MoveEvidence.TABLE_BYTES), Budget.ofNodes(MoveEvidence.NODES_PER_MOVE))
            .lines()
            .get(0)
            .moves()
            .get(0));
    assertThat(examine("white").reported()).isEqualTo(new MoveEvidence.EngineTally(1, 1));

    events.remove(events.size() - 1);
    play(new Point(15, 1));
    assertThat(examine("black").opponent()).isEqualTo(new MoveEvidence.EngineTally(1, 0));
  }

  private void play(Point point) {
    long at = events.get(events.size() - 1).at() + 1000L * Game.replay(events).nextPly();
    events.add(new Event.Moved(at, point, 0));
  }

  private Findings examine(String reported) {
    MoveEvidence evidence = new MoveEvidence(events, reported);
    boolean more = true;
    while (more) {
      more = evidence.step(budget -> budget);
    }
    return evidence.findings();
  }
}
