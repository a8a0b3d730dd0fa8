package dev.omok.cli;

import dev.omok.cli.grade.Grade;
import dev.omok.cli.testset.Description;
import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The forms in which {@code grade} hands over a board that a program failed.
 *
 * @param folder where to save it, or null
 */
record FailedBoards(TestSet tests, String site, @Nullable Path folder) {
  /** This many Hangul letters still fit in a file's name. */
  private static final int MAX_NAME_LENGTH = 70;

  /**
   * Students' files may differ only in their folders, so the whole path and its row make the name.
   */
  static String nameFor(int row, String file) {
    String name = file.replaceAll("[^\\p{L}\\p{M}\\p{N}.-]+", "_");
    int excess = name.codePointCount(0, name.length()) - MAX_NAME_LENGTH;
    return row + "-" + name.substring(name.offsetByCodePoints(0, Math.max(0, excess)));
  }

  String description(Board board) {
    return Description.of(board, tests.rule());
  }

  /** Where the site's checker shows the board. */
  String address(Board board) {
    StringBuilder address = new StringBuilder(site.replaceFirst("/+$", ""));
    address.append("/check?rule=").append(tests.rule().id()).append("&size=").append(board.rows());
    for (Color color : Color.values()) {
      if (!board.stones(color).isEmpty()) {
        address.append('&').append(color.id()).append('=');
        board.stones(color).forEach(stone -> address.append(stone.text(board.rows())));
      }
    }
    return address.toString();
  }

  /**
   * Saves the grade's board, if it has one and there is a folder, and says so on standard error.
   */
  void save(Grade grade, String name, Terminal terminal) {
    if (folder == null || !(grade instanceof Grade.Failed failed)) {
      return;
    }
    Board board = failed.failure().board();
    try {
      Path input = Files.writeString(folder.resolve(name + ".in"), tests.input(board));
      Files.writeString(folder.resolve(name + ".out"), tests.answer(board));
      Files.writeString(
          folder.resolve(name + ".svg"),
          Format.SVG.write(new Entry.Position(board, tests.rule(), 1)));
      terminal.complain("saved " + input + ", with its answer (.out) and a picture (.svg)");
    } catch (IOException e) {
      terminal.complain("cannot save " + name + " in " + folder + ": " + Source.explain(e));
    }
  }
}
