package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.omok.core.board.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads .pos: a byte that counts the moves, and then a byte for each, row by row on 15 by 15. */
final class PosReader {
  private static final int SIZE = 15;
  private static final int PASS = 0xF0;

  /** A line end, as a count, may be followed by just so many characters of move text. */
  private static final Pattern MOVE_TEXT =
      Pattern.compile("(?i)\\s++(?:[a-z]\\d{1,2}+[\\s,;]*+)++");

  private PosReader() {}

  /**
   * Whether the rest of the stream is such a file, which has no mark but that its count is right
   * and its points all differ. Text soon repeats a character, so this does not wait on a pipe.
   */
  static boolean isNext(PeekStream in) throws IOException {
    ByteArrayOutputStream seen = new ByteArrayOutputStream();
    BitSet taken = new BitSet();
    int count = in.read();
    int next = count;
    for (; next >= 0; next = in.read()) {
      seen.write(next);
      boolean move = seen.size() > 1 && next != PASS;
      if (seen.size() > count + 1 || (move && (next >= SIZE * SIZE || taken.get(next)))) {
        break;
      }
      taken.set(next, move);
    }
    in.unread(seen.toByteArray());
    return next < 0
        && count > 0
        && seen.size() == count + 1
        && !MOVE_TEXT.matcher(seen.toString(ISO_8859_1)).matches();
  }

  static Entry read(byte[] file, Hints hints) {
    List<@Nullable Point> points = new ArrayList<>();
    for (int i = 1; i < file.length; i++) {
      int code = file[i] & 0xFF;
      points.add(code == PASS ? null : new Point(code / SIZE + 1, code % SIZE + 1));
    }
    GameRecord game = GameRecord.of(SIZE, hints.ruleOr(null), points);
    return new Entry.Game(game, 1, Provenance.of(hints, false, true), null);
  }
}
