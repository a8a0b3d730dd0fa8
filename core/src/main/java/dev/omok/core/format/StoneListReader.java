package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.MoveWords.Word;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards that are given as two lists of stones: Black's, a slash and White's on one line, or
 * a line for each colour after its name.
 */
final class StoneListReader implements EntryReader {
  private static final Pattern SLASHED =
      Pattern.compile(
          "(?i)[\\s\"]*+(?=/?[a-z]\\d)([a-z\\d\\s,;]*+)/(?!/)(?=[\\s\",;]*+$|\\s*+[a-z]\\d)([^/]*+)");
  private static final Pattern NAMED =
      Pattern.compile("(?i)[\\s\"]*+(?:(black|b|흑|黑|黒)|white|w|백|白)(?: stones)?\\s*+[:=](.*+)");

  private final TextLines lines;
  private final Hints hints;

  /** Whether the last position began with Black's stones, if it then broke off. */
  private @Nullable Boolean brokenAfterBlack;

  StoneListReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  /** Lines that name a colour for one move each are a game, and not a board. */
  static boolean opens(List<String> head) {
    List<String> moves = head.stream().filter(StoneListReader::hasPoints).limit(2).toList();
    if (!moves.isEmpty() && SLASHED.matcher(moves.get(0)).matches()) {
      return true;
    }
    return moves.size() == 2
        && moves.stream().allMatch(NAMED.asMatchPredicate())
        && moves.stream().anyMatch(MoveWords::looksLikeMoves);
  }

  @Override
  public @Nullable Entry next() {
    String line = nextList();
    if (line == null) {
      return null;
    }
    Token start = new Token(line, lines.number(), 1);
    Matcher slashed = SLASHED.matcher(line);
    if (slashed.matches()) {
      return position(words(slashed, 1), words(slashed, 2), start.line());
    }
    Matcher first = NAMED.matcher(line);
    if (first.matches()) {
      List<Word> firsts = words(first, 2);
      boolean blackFirst = first.group(1) != null;
      // The rest of a broken position must not pair off with the start of the next.
      boolean isRest = brokenAfterBlack != null && brokenAfterBlack != blackFirst;
      brokenAfterBlack = isRest ? null : blackFirst;
      Matcher second = NAMED.matcher(isRest ? "" : Objects.requireNonNullElse(nextList(), ""));
      if (second.matches() && blackFirst == (second.group(1) == null)) {
        brokenAfterBlack = null;
        List<Word> seconds = words(second, 2);
        return position(blackFirst ? firsts : seconds, blackFirst ? seconds : firsts, start.line());
      }
    }
    throw start.error(
        Code.BAD_RECORD, "Give Black's stones, a slash and White's, such as h8,i9/h9,j10.");
  }

  private @Nullable String nextList() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (hasPoints(Plain.text(line))) {
        return Plain.text(line);
      }
    }
    return null;
  }

  private static boolean hasPoints(String line) {
    Matcher named = NAMED.matcher(line);
    return MoveWords.looksLikeMoves(named.matches() ? named.group(2) : line)
        || (named.matches() && Slips.areMoves(MoveWords.split(named.group(2), 1)))
        || SLASHED.matcher(line).matches();
  }

  private List<Word> words(Matcher list, int group) {
    return MoveText.of(new Token(list.group(group), lines.number(), list.start(group) + 1)).words();
  }

  private Entry position(List<Word> black, List<Word> white, int line) {
    MoveText all = MoveText.of(Stream.concat(black.stream(), white.stream()).toList(), hints);
    Board empty = Board.empty(hints.sizeOr(all.usualSize()));
    Rule rule = hints.ruleOr(null);
    Board board = board(empty, black, white, all.skipsI());
    Provenance provenance = Provenance.of(hints, false, false);
    if (hints.columns() == null && all.maySkipI()) {
      Color other = rule.judge(board(empty, black, white, true)).winner().orElse(null);
      if (other != null && other != rule.judge(board).winner().orElse(null)) {
        provenance = provenance.with(MoveText.iMayBeSkipped(other.id() + " wins"));
      }
    }
    return new Entry.Position(board, rule, line, provenance);
  }

  private static Board board(Board empty, List<Word> black, List<Word> white, boolean skipsI) {
    return new MoveText(white, skipsI)
        .placedOn(new MoveText(black, skipsI).placedOn(empty, Color.BLACK), Color.WHITE);
  }
}
