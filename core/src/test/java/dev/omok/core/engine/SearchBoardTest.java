package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the engine's fast view of a board to the rules. */
class SearchBoardTest {
  @ParameterizedTest
  @EnumSource
  void fivesAndFoulsAreWhereTheRuleSaysTheyAre(Rule rule) {
    Random random = new Random(1);
    for (int round = 0; round < 220; round++) {
      int size = 5 + round % 22;
      Position position = Positions.random(rule, size, size * size / (2 + round % 3), random);
      SearchBoard searchBoard = new SearchBoard(Network.trained(), position);
      for (Point point : WinChecker.freePoints(position.board())) {
        for (Color color : Color.values()) {
          boolean five = searchBoard.threat(color.ordinal(), Cell.of(point)) == Threat.FIVE;
          boolean legal = ForbiddenMoves.allow(searchBoard, color.ordinal(), Cell.of(point));
          assertThat(List.of(five, legal))
              .as("%s at %s in %s", color, point, position)
              .containsExactly(
                  WinChecker.makesFive(position, point, color),
                  rule.forbids(position.board(), point, color).isEmpty());
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void playingAndUndoingMatchesLoadingAfresh(Rule rule) {
    Random random = new Random(2);
    for (int size : new int[] {5, 15, 26}) {
      walk(Positions.random(rule, size, size, random), random);
    }
  }

  private static void walk(Position start, Random random) {
    SearchBoard searchBoard = new SearchBoard(Network.trained(), start);
    SearchBoard fresh = new SearchBoard(Network.trained(), start);
    List<Position> path = new ArrayList<>(List.of(start));
    while (searchBoard.freePoints() > 0) {
      Position position = path.get(path.size() - 1);
      if (path.size() > 1 && random.nextInt(4) == 0) {
        searchBoard.undo();
        path.remove(path.size() - 1);
      } else {
        Point move =
            WinChecker.freePoints(position.board()).get(random.nextInt(searchBoard.freePoints()));
        searchBoard.play(Cell.of(move));
        path.add(position.after(move));
      }
      fresh.load(path.get(path.size() - 1));
      assertThat(state(searchBoard)).isEqualTo(state(fresh));
    }
  }

  private static List<Number> state(SearchBoard searchBoard) {
    List<Number> state =
        new ArrayList<>(List.of(searchBoard.key(), searchBoard.evaluation().score()));
    for (int side = SearchBoard.BLACK; side <= SearchBoard.WHITE; side++) {
      for (int cell = searchBoard.nextFree(-1);
          cell != Cell.NONE;
          cell = searchBoard.nextFree(cell)) {
        state.add(searchBoard.cross(side, cell));
      }
      for (int threat = Threat.THREE; threat < Threat.COUNT; threat++) {
        state.add(searchBoard.threatCounts(side).count(threat));
      }
      for (int row = 0; row < searchBoard.rows(); row++) {
        state.add(searchBoard.threatCounts(side).fours(row));
      }
    }
    return state;
  }
}
