package dev.omok.server.puzzle;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.Position;
import dev.omok.server.platform.refusal.Refused;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays the defence in puzzles. It keeps nothing about an attempt: its replies are the same on
 * every node, so it can tell whether the moves that a client sends are the ones that it played.
 */
@Singleton
final class Defender {
  /** Each takes about a kilobyte. */
  private static final int KEPT = 10_000;

  /** A solution is played out against the toughest defence for at most this many moves. */
  private static final int MAX_PLAYED_OUT = 60;

  private record Try(Position position, Point move) {}

  /** Where an attempt stands with the solver to move, and a move that wins from there. */
  private record Stage(Position position, Point winning) {}

  private final Cache<Try, Defence> defences = Caffeine.newBuilder().maximumSize(KEPT).build();

  /**
   * The answer to the last of some moves, which is the solver's. There is none to a move that
   * solves a defending puzzle.
   */
  Optional<Defence> answer(Puzzle puzzle, List<Point> moves, Budget budget) {
    if (moves.size() % 2 == 0) {
      throw Refused.wrong("moves", "both sides' moves in turn, ending with your own");
    }
    int last = moves.size() - 1;
    Position position = follow(puzzle, moves.subList(0, last), budget).position();
    if (puzzle.goal() == Puzzle.Goal.DEFEND && puzzle.answer().contains(moves.get(last))) {
      return Optional.empty();
    }
    Defence defence = defence(position, moves.get(last), moves.size(), budget);
    // Whoever is asked for a five and overlooks it has failed, even if they can still win.
    boolean tooSlow = puzzle.isOneMove() && defence.outcome() == Defence.Outcome.HOPELESS;
    return Optional.of(
        tooSlow ? new Defence(Defence.Outcome.HOLDS, defence.reply(), Optional.empty()) : defence);
  }

  /** A winning move after some moves, which end with a reply. */
  Point hint(Puzzle puzzle, List<Point> moves, Budget budget) {
    return follow(puzzle, moves, budget).winning();
  }

  /** The rest of the win after some moves, which end with a reply. */
  List<Point> solution(Puzzle puzzle, List<Point> moves, Budget budget) {
    Stage stage = follow(puzzle, moves, budget);
    if (puzzle.isOneMove()) {
      return List.of(stage.winning());
    }
    List<Point> line = new ArrayList<>();
    List<Point> rest = List.of(stage.winning());
    while (line.size() < MAX_PLAYED_OUT) {
      Defence defence = defence(stage.position(), stage.winning(), line.size() + 1, budget);
      if (defence.outcome() != Defence.Outcome.HOPELESS) {
        break;
      }
      line.addAll(List.of(stage.winning(), defence.reply().orElseThrow()));
      rest = defence.tactic().orElseThrow().line();
      stage = after(stage.position(), stage.winning(), defence);
    }
    line.addAll(rest);
    return line;
  }

  private Stage follow(Puzzle puzzle, List<Point> moves, Budget budget) {
    if (moves.size() % 2 == 1) {
      throw Refused.wrong("moves", "both sides' moves in turn, ending with a reply");
    }
    if (puzzle.isOneMove() && !moves.isEmpty()) {
      throw Refused.invalid("The attempt was over after move 1.");
    }
    Stage stage = new Stage(puzzle.position(), puzzle.firstMove());
    for (int i = 0; i < moves.size(); i += 2) {
      Defence defence = defence(stage.position(), moves.get(i), i + 1, budget);
      if (defence.outcome() != Defence.Outcome.HOPELESS) {
        throw Refused.invalid("The attempt was over after move " + (i + 1) + ".");
      }
      if (!defence.reply().orElseThrow().equals(moves.get(i + 1))) {
        throw Refused.invalid("Move " + (i + 2) + " is not the reply that the server gave.");
      }
      stage = after(stage.position(), moves.get(i), defence);
    }
    return stage;
  }

  private static Stage after(Position position, Point move, Defence hopeless) {
    return new Stage(
        position.after(move).after(hopeless.reply().orElseThrow()),
        hopeless.tactic().orElseThrow().line().get(0));
  }

  private Defence defence(Position position, Point move, int number, Budget budget) {
    checkLegal(position, move, number);
    Try key = new Try(position, move);
    // Not computed inside the cache, whose lock would be held while other work is given way to.
    Defence defence = defences.getIfPresent(key);
    if (defence == null) {
      defence = Defence.to(position, move, budget);
      defences.put(key, defence);
    }
    return defence;
  }

  private static void checkLegal(Position position, Point move, int number) {
    if (!position.board().contains(move)) {
      throw Refused.invalid("off-board", "Move " + number + " is off the board.");
    }
    if (!position.board().isFree(move)) {
      throw Refused.invalid("occupied", "Move " + number + " is on a stone.");
    }
    if (position.rule().forbids(position.board(), move, position.turn()).isPresent()) {
      throw Refused.invalid(
          "forbidden", "Move " + number + " is forbidden in " + position.rule().id() + ".");
    }
  }
}
