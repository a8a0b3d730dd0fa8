package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as a file holds it, or the main line of a {@link GameTree}. Its moves are unchecked until
 * {@link #replay()}.
 *
 * @param setup the square board before the first move, usually empty
 * @param result null if the record states none
 * @param turn the colour to move in the set-up; null if the record states none
 * @param times one for each move, or none
 */
public record GameRecord(
    Board setup,
    Rule rule,
    List<Move> moves,
    Names names,
    @Nullable Result result,
    GameInfo info,
    @Nullable Color turn,
    List<MoveTime> times) {
  /** The smallest board that holds a five. */
  public static final int MIN_SIZE = 5;

  /** The size of a record that states none. */
  static final int USUAL_SIZE = 15;

  /** The most moves that a reader takes: about three times the points of the largest board. */
  static final int MAX_MOVES = 2000;

  public GameRecord {
    checkSize(setup.rows());
    if (setup.rows() != setup.cols()) {
      throw new IllegalArgumentException("A game's board is square");
    }
    if (!times.isEmpty() && times.size() != moves.size()) {
      throw new IllegalArgumentException("A game has a time for each move, or none");
    }
    moves = List.copyOf(moves);
    times = List.copyOf(times);
  }

  public GameRecord(
      Board setup,
      Rule rule,
      List<Move> moves,
      Names names,
      @Nullable Result result,
      GameInfo info,
      @Nullable Color turn) {
    this(setup, rule, moves, names, result, info, turn, List.of());
  }

  public GameRecord(
      Board setup, Rule rule, List<Move> moves, Names names, @Nullable Result result) {
    this(setup, rule, moves, names, result, GameInfo.UNKNOWN, null);
  }

  /** A game from an empty board in which Black and White take turns. A null point is a pass. */
  public static GameRecord of(int size, Rule rule, List<? extends @Nullable Point> points) {
    checkSize(size);
    List<Move> moves = new ArrayList<>();
    for (Point point : points) {
      moves.add(new Move(colorOfTurn(moves.size()), point));
    }
    return new GameRecord(Board.empty(size), rule, moves, Names.UNKNOWN, null);
  }

  public GameRecord withNames(@Nullable String black, @Nullable String white) {
    return new GameRecord(setup, rule, moves, new Names(black, white), result, info, turn, times);
  }

  public GameRecord withResult(@Nullable Result result) {
    return new GameRecord(setup, rule, moves, names, result, info, turn, times);
  }

  public GameRecord withInfo(GameInfo info) {
    return new GameRecord(setup, rule, moves, names, result, info, turn, times);
  }

  public GameRecord withTimes(List<MoveTime> times) {
    return new GameRecord(setup, rule, moves, names, result, info, turn, times);
  }

  /** The game as it stood after so many moves. It has no result yet if more follow. */
  public GameRecord upTo(int ply) {
    if (ply >= moves.size()) {
      return this;
    }
    List<MoveTime> kept = times.isEmpty() ? times : times.subList(0, ply);
    return new GameRecord(setup, rule, moves.subList(0, ply), names, null, info, turn, kept);
  }

  public int size() {
    return setup.rows();
  }

  /** Plays the moves under the record's rule. */
  public Replay replay() {
    return Replay.of(this);
  }

  boolean hasSetup() {
    return setup.freePoints() < size() * size();
  }

  /** Whose turn it is after so many alternating moves. */
  static Color colorOfTurn(int movesMade) {
    return movesMade % 2 == 0 ? Color.BLACK : Color.WHITE;
  }

  static void checkSize(int size) {
    if (size < MIN_SIZE || size > Board.MAX_SIZE) {
      throw new IllegalArgumentException(
          "A game's board is " + MIN_SIZE + " to " + Board.MAX_SIZE + " a side, not " + size + ".");
    }
  }
}
