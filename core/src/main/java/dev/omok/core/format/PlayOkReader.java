package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.MoveWords.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads PlayOK's text: tags, then a move list that includes Swap2's choices. Its tags and results
 * name seats, and the seat called Black is only the one that moved first.
 */
final class PlayOkReader implements EntryReader {
  private static final Pattern TAG =
      Pattern.compile("\\s*+\\[\\s*+([A-Za-z]++)\\s++\"(.*)\"\\s*+]\\s*+");
  private static final Set<String> KNOWN_TAGS =
      Set.of(
          "Black",
          "White",
          "Result",
          "GameType",
          "Date",
          "Event",
          "Round",
          "Site",
          "Termination",
          "PlyCount");

  /** Swap2's opening has at most five stones before the colours are chosen. */
  private static final int OPENING_STONES = 5;

  private final TextLines lines;
  private final Hints hints;

  PlayOkReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  static boolean isTag(String line) {
    return TAG.matcher(line).matches();
  }

  /** The result that "1-0", "0-1" or "1/2-1/2" states, given the first seat's colour. */
  static @Nullable Result result(String score, Color firstSeat) {
    return switch (score) {
      case "1-0" -> Result.win(firstSeat);
      case "0-1" -> Result.win(firstSeat.opponent());
      case "1/2-1/2" -> Result.DRAW;
      default -> null;
    };
  }

  @Override
  public @Nullable Entry next() {
    while (!tagIsNext()) {
      if (lines.next() == null) {
        return null;
      }
    }
    int line = lines.number() + 1;
    Map<String, Token> tags = readTags();
    List<Word> words = readMoveList();
    checkLength(tags.get("PlyCount"), words);
    boolean sizeStated = text(tags.get("GameType")).contains(",");
    return new Entry.Game(game(tags, words), line, Provenance.of(hints, false, sizeStated), null);
  }

  /** Some match runners write the tags of a game and leave its moves out. */
  private static void checkLength(@Nullable Token count, List<Word> words) {
    long found = words.stream().filter(word -> word.kind() != MoveWords.Kind.RESULT).count();
    if (count != null && count.text().matches("\\d{1,9}") && Long.parseLong(count.text()) > found) {
      throw count.error(
          Code.BAD_RECORD,
          "PlyCount is "
              + count.text()
              + ", but this PGN record holds "
              + (found == 0 ? "no moves" : "only " + found)
              + ". Save the game as SGF instead.");
    }
  }

  private Map<String, Token> readTags() {
    Map<String, Token> tags = new HashMap<>();
    while (tagIsNext()) {
      String line = Objects.requireNonNull(lines.peek(0));
      Matcher tag = TAG.matcher(Plain.text(line));
      if (tag.matches() && KNOWN_TAGS.contains(tag.group(1))) {
        Token value =
            new Token(
                line.substring(tag.start(2), tag.end(2)), lines.number() + 1, tag.start(2) + 1);
        if (tags.putIfAbsent(tag.group(1), value) != null) {
          break; // This game had no moves, and the next has begun.
        }
      }
      lines.next();
      lines.skipBlank();
    }
    return tags;
  }

  /** The words up to the result, after which any text may follow. */
  private List<Word> readMoveList() {
    List<Word> words = new ArrayList<>();
    while (!tagIsNext()) {
      String line = lines.next();
      if (line == null || line.startsWith("```")) {
        break;
      }
      for (Word word : MoveWords.split(line, lines.number())) {
        if (word.kind() != MoveWords.Kind.NUMBER) {
          word.token().checkRoomAfter(words.size());
          words.add(word);
        }
        if (word.kind() == MoveWords.Kind.RESULT) {
          return words;
        }
      }
    }
    return words;
  }

  private GameRecord game(Map<String, Token> tags, List<Word> words) {
    int size = size(tags.get("GameType"));
    List<@Nullable Point> points = new ArrayList<>();
    String score = text(tags.get("Result"));
    Color firstSeat = Color.BLACK;
    boolean chosen = false;
    for (int turn = 0; turn < words.size(); turn++) {
      Word word = words.get(turn);
      boolean firstSeatsTurn = turn % 2 == 0;
      switch (word.kind()) {
        case POINT -> points.add(word.point(size));
        case CHOICE -> {
          Color color = Named.find(Color.class, word.token().text()).orElseThrow();
          firstSeat = firstSeatsTurn ? color : color.opponent();
          chosen = true;
        }
        case PASS -> {
          // A seat is skipped in the opening, and when the colour to move is not its own.
          boolean itsMove = firstSeatsTurn == (GameRecord.colorOfTurn(points.size()) == firstSeat);
          if (itsMove && (chosen || points.size() > OPENING_STONES)) {
            points.add(null);
          }
        }
        case RESULT -> score = score.isEmpty() ? word.token().text() : score;
        case NUMBER, OTHER -> throw word.notAMove();
      }
    }
    Names seats = new Names(text(tags.get("Black")), text(tags.get("White")));
    Names names = firstSeat == Color.BLACK ? seats : seats.swapped();
    return GameRecord.of(size, hints.ruleOr(null), points)
        .withNames(names.black(), names.white())
        .withResult(withCause(result(score, firstSeat), text(tags.get("Termination"))))
        .withInfo(info(tags));
  }

  private static @Nullable Result withCause(@Nullable Result result, String termination) {
    if (result == null || result.winner() == null) {
      return result;
    }
    String how = termination.toLowerCase(Locale.ROOT);
    if (how.contains("resign")) {
      return new Result(result.winner(), Result.Cause.RESIGNATION);
    }
    return how.contains("time") ? new Result(result.winner(), Result.Cause.TIMEOUT) : result;
  }

  private static GameInfo info(Map<String, Token> tags) {
    String round = text(tags.get("Round"));
    return new GameInfo(
        GameInfo.isoDate(text(tags.get("Date"))),
        text(tags.get("Event")),
        round.equals("-") ? null : round,
        text(tags.get("Site")),
        text(tags.get("Termination")));
  }

  /** The size ends the game's type, as in "61,15". */
  private int size(@Nullable Token type) {
    int comma = text(type).lastIndexOf(',');
    if (type == null || comma < 0) {
      return hints.sizeOr(GameRecord.USUAL_SIZE);
    }
    return new Token(
            type.text().substring(comma + 1).strip(), type.line(), type.column() + comma + 1)
        .asSize();
  }

  private static String text(@Nullable Token tag) {
    return tag == null ? "" : tag.text();
  }

  private boolean tagIsNext() {
    String line = lines.peek(0);
    return line != null && isTag(Plain.text(line));
  }
}
