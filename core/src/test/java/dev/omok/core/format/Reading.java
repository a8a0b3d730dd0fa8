package dev.omok.core.format;

import dev.omok.core.board.Board;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/** Short ways to read a text in tests. */
final class Reading {
  private Reading() {}

  static List<Entry> entries(byte[] bytes, Hints hints) {
    List<Entry> entries = new ArrayList<>();
    Entries.of(new ByteArrayInputStream(bytes), hints).forEachRemaining(entries::add);
    return entries;
  }

  static List<Board> boards(String text) {
    return Entries.all(text, Hints.NONE).stream().map(entry -> entry.asPosition().board()).toList();
  }

  static GameRecord game(String text) {
    return Entries.game(text, Hints.NONE);
  }

  /** Each entry as "board", as a game's move text, or as an error's code and place. */
  static List<String> outline(String text) {
    return Entries.all(text, Hints.NONE).stream().map(Reading::outline).toList();
  }

  private static String outline(Entry entry) {
    if (entry instanceof Entry.Unreadable bad) {
      return bad.error().code().id() + " " + bad.error().line() + ":" + bad.error().column();
    }
    return entry instanceof Entry.Position ? "board" : Format.MOVES.write(entry).strip();
  }
}
