package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.MoveWords.Kind;
import dev.omok.core.format.MoveWords.Word;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of one game or list of stones, and what they mean on a board.
 *
 * @param skipsI whether the columns are lettered as on a Go board
 */
record MoveText(List<Word> words, boolean skipsI) {
  private static final List<Integer> USUAL_SIZES =
      List.of(GameRecord.USUAL_SIZE, 19, 20, Board.MAX_SIZE);

  private static final int COLUMN_I = 'i' - 'a' + 1;

  /** The words of a piece of a larger text, which starts at the token's place. */
  static MoveText of(Token text) {
    List<Word> words = new ArrayList<>();
    int line = text.line();
    for (String part : text.text().split("\n", -1)) {
      int shift = line == text.line() ? text.column() - 1 : 0;
      for (Word word : MoveWords.split(part, line++)) {
        Token token = word.token();
        words.add(
            new Word(word.kind(), new Token(token.text(), token.line(), token.column() + shift)));
      }
    }
    return new MoveText(words, false);
  }

  static MoveText of(List<Word> words, Hints hints) {
    return new MoveText(words, hints.columns() == Hints.Columns.SKIP_I);
  }

  /** The smallest of the usual boards that holds the points. */
  int usualSize() {
    int reach = points().mapToInt(word -> Math.max(col(word), word.rank())).max().orElse(0);
    return USUAL_SIZES.stream().filter(usual -> usual >= reach).findFirst().orElse(Board.MAX_SIZE);
  }

  GameRecord game(int size, Rule rule) {
    List<@Nullable Point> points = new ArrayList<>();
    Result result = null;
    for (Word word : words) {
      switch (word.kind()) {
        case POINT, PASS -> {
          word.token().checkRoomAfter(points.size());
          points.add(word.kind() == Kind.PASS ? null : point(word, size));
        }
        case RESULT -> result = PgnReader.result(word.token().text(), Color.BLACK);
        case NUMBER -> checkNumber(word, points.size());
        case CHOICE, OTHER -> throw word.notAMove();
      }
    }
    return GameRecord.of(size, rule, points).withResult(result);
  }

  /** The board with a stone of this colour on each point. */
  Board placedOn(Board board, Color color) {
    for (Word word : words) {
      if (word.kind() != Kind.POINT) {
        throw word.notAMove();
      }
      Point point = point(word, board.rows());
      if (!board.isFree(point)) {
        String fault = board.contains(point) ? " has two stones." : " is off the board.";
        throw word.token().error(Code.BAD_RECORD, word.token().quoted() + fault);
      }
      board = board.with(point, color);
    }
    return board;
  }

  /** Whether the letters would mean other columns on a Go board, and could be those. */
  boolean maySkipI() {
    return !skipsI
        && points().noneMatch(word -> word.col() == COLUMN_I)
        && points().anyMatch(word -> word.col() > COLUMN_I);
  }

  /** A warning if the game that was read from these words has another winner once I is skipped. */
  @Nullable Warning otherReading(GameRecord read) {
    if (!maySkipI()) {
      return null;
    }
    Replay other = new MoveText(words, true).game(read.size(), read.rule()).replay();
    if (other.reason() != Replay.Reason.FIVE || other.winner().equals(read.replay().winner())) {
      return null;
    }
    return iMayBeSkipped(
        other.winner().orElseThrow().id() + " wins at move " + other.ply().orElseThrow());
  }

  /**
   * @param outcome what the other reading gives, such as "black wins"
   */
  static Warning iMayBeSkipped(String outcome) {
    return new Warning(
        "i-may-be-skipped",
        "Column I is never used. If the letters skip I, as on a Go board, "
            + outcome
            + ". Say which is meant with the option \"columns\": with-i or skip-i.");
  }

  private Stream<Word> points() {
    return words.stream().filter(word -> word.kind() == Kind.POINT);
  }

  private Point point(Word word, int size) {
    if (skipsI && word.col() == COLUMN_I) {
      throw word.token()
          .error(
              Code.BAD_RECORD, word.token().quoted() + " is in column I, which is to be skipped.");
    }
    return new Point(word.point(size).row(), col(word));
  }

  private int col(Word word) {
    return skipsI && word.col() > COLUMN_I ? word.col() - 1 : word.col();
  }

  /** A bare number that counts neither moves nor pairs is a move that has lost its letter. */
  private static void checkNumber(Word word, int movesMade) {
    String text = word.token().text();
    boolean counts =
        text.equals(String.valueOf(movesMade + 1))
            || text.equals(String.valueOf(movesMade / 2 + 1));
    if (!counts && Character.isDigit(text.charAt(text.length() - 1))) {
      throw word.notAMove();
    }
  }
}
