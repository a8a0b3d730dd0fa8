package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.MoveWords.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN: tags, then a move list, which in PlayOK's text includes Swap2's choices. Its tags and
 * results name seats, and the seat called Black is only the one that moved first.
 */
final class PgnReader implements EntryReader {
  private static final Pattern FIRST_MOVE = Pattern.compile("\\s*+1\\.\\s*+[A-Za-z]\\d");

  /** Swap2's opening has at most five stones before the colours are chosen. */
  private static final int OPENING_STONES = 5;

  private final TextLines lines;
  private final Hints hints;

  /** The record's first. It is read to its end even so, lest its rest be taken for a game. */
  private @Nullable FormatException fault;

  PgnReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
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
    fault = null;
    while (!tagIsNext()) {
      String line = lines.next();
      if (line == null) {
        return null;
      }
      if (FIRST_MOVE.matcher(line).lookingAt()) {
        throw new FormatException(
            Code.BAD_RECORD, "These moves have no tags above them.", lines.number(), 1);
      }
      if (PgnTags.isBrokenTag(Plain.text(line))) {
        note(brokenTag(lines.number()));
      }
    }
    int line = lines.number() + 1;
    PgnTags tags = new PgnTags();
    readTags(tags);
    PgnComments comments = new PgnComments(hints.maxTreeNodes() > 0);
    List<Word> words = readMoveList(comments);
    while (tagIsNext() && !endsRecord(words)) {
      if (!words.isEmpty()) {
        note(brokenTag(words.get(0).token().line()));
      }
      if (!readTags(tags)) {
        break;
      }
      words = readMoveList(comments);
    }
    if (fault != null) {
      throw fault;
    }
    tags.checkReadable();
    checkLength(tags.plyCount(), words);
    return game(tags, words, comments, line);
  }

  /** Otherwise these words are stray text among the tags. */
  private static boolean endsRecord(List<Word> words) {
    return !words.isEmpty()
        && (words.get(0).isMove() || words.get(words.size() - 1).kind() == MoveWords.Kind.RESULT);
  }

  private void note(@Nullable FormatException another) {
    fault = fault == null ? another : fault;
  }

  private static FormatException brokenTag(int line) {
    return new FormatException(
        Code.BAD_RECORD, "This is not a tag; PGN writes [Size \"15\"].", line, 1);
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

  /** False if the next line is none of this record's tags. */
  private boolean readTags(PgnTags tags) {
    int before = lines.number();
    for (String line = lines.peek(0); line != null; line = lines.peek(0)) {
      if (!tagIsNext() && PgnTags.isMeantAsTag(Plain.text(line))) {
        note(brokenTag(lines.number() + 1));
      } else if (!tagIsNext() || !tags.add(line, lines.number() + 1)) {
        break;
      }
      lines.next();
      lines.skipBlank();
    }
    return lines.number() > before;
  }

  /** The words up to the result, after which any text may follow. */
  private List<Word> readMoveList(PgnComments comments) {
    List<Word> words = new ArrayList<>();
    while (!tagIsNext() && (comments.isOpen() || !brokenTagIsNext())) {
      String line = lines.next();
      if (line == null || line.startsWith("```")) {
        break;
      }
      for (Word word : MoveWords.split(comments.removed(line, lines.number()), lines.number())) {
        comments.keepBefore(word.token().column(), words.size());
        if (word.kind() != MoveWords.Kind.NUMBER) {
          word.token().checkRoomAfter(words.size());
          words.add(word);
        } else if (words.isEmpty() && !word.token().text().matches("0*1\\D*")) {
          note(word.token().error(Code.BAD_RECORD, "This game's moves do not start at 1."));
        }
        if (word.kind() == MoveWords.Kind.RESULT) {
          comments.keepBefore(Integer.MAX_VALUE, words.size());
          note(comments.endList(/* hasResult= */ true));
          return words;
        }
      }
      comments.keepBefore(Integer.MAX_VALUE, words.size());
    }
    note(comments.endList(/* hasResult= */ false));
    return words;
  }

  private Entry game(PgnTags tags, List<Word> words, PgnComments comments, int line) {
    List<Word> moves = new ArrayList<>();
    int[] plyAfter = new int[words.size() + 1];
    String score = tags.score();
    Color firstSeat = Color.BLACK;
    OptionalInt chosenAfter = OptionalInt.empty();
    for (int turn = 0; turn < words.size(); turn++) {
      Word word = words.get(turn);
      boolean firstSeatsTurn = turn % 2 == 0;
      switch (word.kind()) {
        case POINT -> moves.add(word);
        case CHOICE -> {
          Color color = Named.find(Color.class, word.token().text()).orElseThrow();
          firstSeat = firstSeatsTurn ? color : color.opponent();
          chosenAfter = OptionalInt.of(moves.size());
        }
        case PASS -> {
          // A seat is skipped in the opening, and when the colour to move is not its own.
          boolean itsMove = firstSeatsTurn == (GameRecord.colorOfTurn(moves.size()) == firstSeat);
          if (itsMove && (chosenAfter.isPresent() || moves.size() > OPENING_STONES)) {
            moves.add(word);
          }
        }
        case RESULT -> score = result(score, Color.BLACK) == null ? word.token().text() : score;
        case NUMBER, OTHER -> throw word.notAMove();
      }
      plyAfter[turn + 1] = moves.size();
    }
    Hints.Columns columns = hints.columns() != null ? hints.columns() : tags.columns();
    MoveText text = new MoveText(moves, columns == Hints.Columns.SKIP_I);
    Integer size = tags.size();
    Names names = firstSeat == Color.BLACK ? tags.seats() : tags.seats().swapped();
    GameInfo info = tags.info();
    if (chosenAfter.isPresent()) {
      String opening = OpeningNames.of(Objects.toString(info.opening(), ""), "Swap2");
      info = info.withOpening(opening).withOpeningStones(chosenAfter.getAsInt());
    }
    GameRecord game =
        text.game(
                size != null ? size : hints.sizeOr(text.usualSize()),
                hints.ruleOr(RuleNames.find(tags.ruleName())))
            .withNames(names.black(), names.white())
            .withResult(withCause(result(score, firstSeat), Objects.toString(info.note(), "")))
            .withInfo(info);
    Provenance provenance = Provenance.of(hints, tags.ruleName(), size != null);
    List<Remark> remarks = comments.remarks(before -> plyAfter[before]);
    return new Entry.Game(
        game,
        line,
        provenance.with(columns == null ? text.otherReading(game) : null),
        remarks.isEmpty() ? null : GameTree.of(game, remarks));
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

  private boolean brokenTagIsNext() {
    String line = lines.peek(0);
    return line != null && PgnTags.isBrokenTag(Plain.text(line));
  }

  private boolean tagIsNext() {
    String line = lines.peek(0);
    return line != null && PgnTags.isTag(Plain.text(line));
  }
}
