package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.MoveWords.Kind;
import dev.omok.core.format.MoveWords.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads moves such as "h8 i9". A blank line or a title ends a game. The lines of a paragraph are
 * one game, unless they take each other's points: then each line is a game, as in a list of
 * openings.
 */
final class MoveTextReader implements EntryReader {
  private static final List<Integer> USUAL_SIZES =
      List.of(GameRecord.USUAL_SIZE, 19, 20, Board.MAX_SIZE);

  /** A shorter line is one turn of a game, and not a game. */
  private static final int MIN_MOVES_OF_A_LINE = 3;

  private final TextLines lines;
  private final Hints hints;
  private final Deque<List<Word>> paragraph = new ArrayDeque<>();
  private boolean gameALine;

  MoveTextReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  @Override
  public @Nullable Entry next() {
    if (paragraph.isEmpty()) {
      readParagraph();
    }
    if (paragraph.isEmpty()) {
      return null;
    }
    List<Word> words = new ArrayList<>(paragraph.remove());
    while (!gameALine && !paragraph.isEmpty()) {
      words.addAll(paragraph.remove());
    }
    return new Entry.Game(game(words), words.get(0).token().line());
  }

  /** Reads to the paragraph's end, or until it has more words than one game can. */
  private void readParagraph() {
    int count = 0;
    boolean gap = false;
    boolean goesOn = gameALine;
    while (count <= 2 * GameRecord.MAX_MOVES) {
      String line = lines.peek(0);
      List<Word> words = line == null ? List.of() : wordsOfNextLine(line);
      boolean moves = isMoves(words);
      boolean starts = moves && (isFirstMove(words) || (gap && !goesOnAfterGap(words)));
      if ((starts && !paragraph.isEmpty()) || lines.next() == null) {
        break;
      }
      gap = !moves;
      goesOn &= moves;
      if (moves) {
        paragraph.add(words);
        count += words.size();
      }
    }
    gameALine = goesOn || linesClash();
  }

  /** Double-spaced text goes on with the next move number, or with one move a line. */
  private boolean goesOnAfterGap(List<Word> words) {
    return hasNumber(words)
        || (words.size() == 1 && !paragraph.isEmpty() && paragraph.getLast().size() == 1);
  }

  private List<Word> wordsOfNextLine(String line) {
    return MoveWords.split(line, lines.number() + 1);
  }

  /** A line with a wrong word among its moves is still moves, so that the word is reported. */
  private boolean isMoves(List<Word> words) {
    long moves = words.stream().filter(MoveTextReader::isMove).count();
    long others = words.stream().filter(word -> word.kind() == Kind.OTHER).count();
    if (words.isEmpty() || words.get(0).token().text().matches("(#|//|```).*")) {
      return false;
    }
    boolean opensWell = words.get(0).kind() != Kind.OTHER;
    return moves > 0
        ? opensWell || moves > others
        : !paragraph.isEmpty() && (opensWell || isSlip(words));
  }

  /** A short word alone on its line, such as "hh8", is a slip and not a title. */
  private static boolean isSlip(List<Word> words) {
    return words.size() == 1 && words.get(0).token().text().matches("[a-zA-Z]{1,2}\\d*");
  }

  private static boolean isMove(Word word) {
    return word.kind() == Kind.POINT || word.kind() == Kind.PASS;
  }

  private static boolean hasNumber(List<Word> words) {
    return words.get(0).kind() == Kind.NUMBER;
  }

  private static boolean isFirstMove(List<Word> words) {
    return hasNumber(words) && words.get(0).token().text().matches("1[.):]?");
  }

  /** The very last move does not count: a game may end by playing on a stone. */
  private boolean linesClash() {
    Set<Point> taken = new HashSet<>();
    boolean clash = false;
    int left = paragraph.size();
    for (List<Word> line : paragraph) {
      List<Point> points =
          line.stream()
              .filter(word -> word.kind() == Kind.POINT)
              .map(word -> word.point(0))
              .toList();
      if (points.size() < MIN_MOVES_OF_A_LINE || hasNumber(line)) {
        return false;
      }
      clash |=
          points.stream().limit(points.size() - (--left == 0 ? 1L : 0L)).anyMatch(taken::contains);
      taken.addAll(points);
    }
    return clash;
  }

  private GameRecord game(List<Word> words) {
    int reach =
        words.stream()
            .filter(word -> word.kind() == Kind.POINT)
            .mapToInt(word -> Math.max(word.col(), word.rank()))
            .max()
            .orElse(0);
    int size =
        hints.sizeOr(
            USUAL_SIZES.stream()
                .filter(usual -> usual >= reach)
                .findFirst()
                .orElse(Board.MAX_SIZE));
    List<@Nullable Point> points = new ArrayList<>();
    Result result = null;
    for (Word word : words) {
      switch (word.kind()) {
        case POINT, PASS -> {
          word.token().checkRoomAfter(points.size());
          points.add(word.kind() == Kind.PASS ? null : word.point(size));
        }
        case RESULT -> result = PlayOkReader.result(word.token().text(), Color.BLACK);
        case NUMBER -> checkNumber(word, points.size());
        case CHOICE, OTHER -> throw word.notAMove();
      }
    }
    return GameRecord.of(size, hints.ruleOr(null), points).withResult(result);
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
