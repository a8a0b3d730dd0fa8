package dev.omok.core.format;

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
 * Reads moves such as "h8 i9", and links that hold them. A blank line or a title ends a game. The
 * lines of a paragraph are one game, unless they take each other's points: then each line is a
 * game, as in a list of openings.
 */
final class MoveTextReader implements EntryReader {

  /** A shorter line is one turn of a game, and not a game. */
  private static final int MIN_MOVES_OF_A_LINE = 3;

  private final TextLines lines;
  private final Hints hints;
  private final Deque<List<Word>> paragraph = new ArrayDeque<>();
  private boolean gameALine;
  private MoveTextHeader header = MoveTextHeader.NONE;

  /** Whether a game has been read since the last header. */
  private boolean openingIsUsed;

  /** The line of a whole header that no moves have followed yet, or 0. */
  private int bareHeader;

  MoveTextReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  static boolean recognises(String line) {
    return MoveWords.looksLikeMoves(line) || MoveTextHeader.isBare(line) || GameLink.isIn(line);
  }

  private static boolean standsAlone(String line) {
    return MoveTextHeader.isHeader(line) || GameLink.isIn(line);
  }

  @Override
  public @Nullable Entry next() {
    while (paragraph.isEmpty()) {
      String coming = lines.peek(0);
      String line = coming == null ? "" : Plain.text(coming);
      if (coming != null && !standsAlone(line)) {
        readParagraph();
      } else if (bareHeader > 0 && !MoveTextHeader.read(line, 0).namesOnlyAnOpening()) {
        return game(List.of(), bareHeader);
      } else if (lines.next() == null) {
        return null;
      } else if (GameLink.isIn(line)) {
        return GameLink.read(line, lines.number(), hints);
      } else {
        take(MoveTextHeader.read(line, lines.number()));
      }
    }
    List<Word> words = new ArrayList<>(paragraph.remove());
    while (!gameALine && !paragraph.isEmpty()) {
      words.addAll(paragraph.remove());
    }
    return game(words, bareHeader > 0 ? bareHeader : words.get(0).token().line());
  }

  /** A new header ends the opening of the games before it. */
  private void take(MoveTextHeader read) {
    header = (openingIsUsed ? header.withoutOpening() : header).then(read);
    openingIsUsed = false;
    bareHeader = read.isWhole() ? lines.number() : bareHeader;
  }

  /** Reads to the paragraph's end, or until it has more words than one game can. */
  private void readParagraph() {
    int count = 0;
    boolean gap = false;
    boolean goesOn = gameALine;
    while (count <= 2 * GameRecord.MAX_MOVES) {
      String line = lines.peek(0);
      if (line != null && standsAlone(Plain.text(line))) {
        break;
      }
      List<Word> words = line == null ? List.of() : wordsOfNextLine(line);
      boolean moves = line != null && isMoves(line, words, !gap && !paragraph.isEmpty());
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

  /**
   * A line with a wrong word among its moves is still moves, so that the word is reported.
   *
   * @param belowMoves whether the line just above is moves
   */
  private boolean isMoves(String line, List<Word> words, boolean belowMoves) {
    if (words.isEmpty() || words.get(0).token().text().matches("(#|//|```).*")) {
      return false;
    }
    if (bareHeader > 0 && words.size() == 1 && words.get(0).kind() == Kind.RESULT) {
      return true; // A game that ended before its first move.
    }
    boolean opensWell = words.get(0).kind() != Kind.OTHER;
    boolean plainly =
        words.stream().anyMatch(Word::isMove)
            ? opensWell
            : !paragraph.isEmpty() && (opensWell || Slips.goOnWithMoves(words));
    if (plainly || Slips.areMoves(words)) {
      return true;
    }
    boolean inGame = belowMoves && !opensLikeThisGame(lines.peek(1));
    if (inGame && Slips.opensWithStrayWord(words)) {
      return true;
    }
    if (Decoding.isAscii(line)) {
      return false;
    }
    byte[] bytes = lines.peekBytes();
    return bytes == null ? inGame : Slips.areMovesInAnotherCharset(bytes);
  }

  /** A line that does is another game, and what stands above it is a title. */
  private boolean opensLikeThisGame(@Nullable String line) {
    List<Word> words = line == null ? List.of() : MoveWords.split(line, lines.number() + 2);
    return !words.isEmpty()
        && words.get(0).token().text().equals(paragraph.getFirst().get(0).token().text());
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

  private Entry game(List<Word> words, int line) {
    bareHeader = 0;
    openingIsUsed = true;
    MoveText text = MoveText.of(words, hints);
    Token stated = header.size();
    int size = stated != null ? stated.asSize() : hints.sizeOr(text.usualSize());
    GameRecord game =
        text.game(size, hints.ruleOr(RuleNames.find(header.rule())))
            .withInfo(GameInfo.UNKNOWN.withOpening(header.opening()));
    Provenance provenance = Provenance.of(hints, header.rule(), stated != null);
    return new Entry.Game(
        game,
        line,
        provenance.with(hints.columns() == null ? text.otherReading(game) : null),
        null);
  }
}
