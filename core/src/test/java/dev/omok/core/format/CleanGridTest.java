package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Grids;
import dev.omok.core.rules.Rule;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Holds the fast reader to the tolerant one. */
class CleanGridTest {
  @Provide
  Arbitrary<int[][]> squares() {
    return Grids.squares();
  }

  @Provide
  Arbitrary<String> lineEnds() {
    return Arbitraries.of("\n", "\r\n", " \n", " \r\n");
  }

  @Property(seed = "8")
  void everyCleanGridTakesTheFastWay(
      @ForAll("squares") int[][] cells, @ForAll("lineEnds") String lineEnd, @ForAll boolean cut) {
    String text = GridWriter.write(Board.of(cells)).replace("\n", lineEnd);
    assertThat(CleanGrid.read((cut ? text.strip() : text).getBytes(UTF_8)))
        .isEqualTo(Board.of(cells));
  }

  @Test
  void withAnyByteChangedItDeclinesOrAgreesWithTheTolerantReader() {
    for (int size : new int[] {5, 8, 15, 17, 19, 26}) {
      byte[] clean =
          ("1 0 2 ".repeat(9).substring(0, 2 * size - 1) + "\r\n").repeat(size).getBytes(UTF_8);
      for (int at = 0; at < clean.length; at++) {
        for (char wrong : "\0\n\r !\"/0123p°".toCharArray()) {
          byte[] text = clean.clone();
          text[at] = (byte) wrong;
          Board fast = CleanGrid.read(text);
          if (fast != null) {
            assertThat(Reading.entries(text, Hints.NONE))
                .containsExactly(new Entry.Position(fast, Rule.STANDARD, 1));
          }
        }
      }
    }
  }
}
