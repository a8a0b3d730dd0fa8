package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Board;
import dev.omok.core.rules.Warning;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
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

  static GameTree tree(String text) {
    return tree(text.getBytes(UTF_8), Hints.NONE);
  }

  static GameTree tree(byte[] file, Hints hints) {
    return Entries.only(entries(file, hints).iterator()).asTree();
  }

  static byte[] written(GameTree tree, Format format, Charset comments) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    format.write(new Entry.Game(tree.mainLine(), 1, Provenance.STATED, tree), comments, file);
    return file.toByteArray();
  }

  /** The codes of what was guessed in reading the one board or game. */
  static List<String> warnings(String text, Hints hints) {
    return Entries.only(Entries.all(text, hints).iterator()).provenance().warnings().stream()
        .map(Warning::code)
        .toList();
  }

  /** Each entry as "board", as a game's move text, or as an error's code and place. */
  static List<String> outline(String text) {
    return Entries.all(text, Hints.NONE).stream().map(Reading::outline).toList();
  }

  static String outline(Entry entry) {
    if (entry instanceof Entry.Unreadable bad) {
      return bad.error().code().id() + " " + bad.error().line() + ":" + bad.error().column();
    }
    return entry instanceof Entry.Position ? "board" : Format.MOVES.write(entry).strip();
  }
}
