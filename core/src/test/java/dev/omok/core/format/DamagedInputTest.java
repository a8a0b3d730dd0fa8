package dev.omok.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Whatever a reader is given, it answers with results and located errors, and comes to an end. */
class DamagedInputTest {
  private static final String SYMBOLS = "0123,;|\t \n\r.XO[](){}\"\\-:hB#";

  @Provide
  Arbitrary<String> samples() {
    return Arbitraries.of(
        "2\n" + "0 1 0 2 0\n".repeat(10),
        "  a b c d e\n1 . X . O .\n2 . X . O .\n3 . X . O .\n4 . X . O .\n",
        "1,,X\n2,,\n3,O,\n4,,\n",
        ",,,,\n,0,1,2,\n,0,1,2,\n",
        "b = [[0, 1],\n[2, 0]] # two\n",
        "1111100000222220000011111\n",
        "(;SZ[9]CA[gbk]PB[이]AB[aa:bb];B[tt](;W[cc])(;W[]))",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9\r\nA\r\nB\r\n-1\r\n1,Renju",
        "[Black \"a\"]\n[GameType \"61,15\"]\n\n1. a1 b1 2. c1 white 3. -- d1 1-0\n",
        "Moves: 1. h8 i9 2. pass j10 1-0\n\nh8i9a1\nh8 b2 c3\n");
  }

  @Property(seed = "13", tries = 10_000)
  void aDamagedFileGivesResultsAndLocatedErrors(
      @ForAll("samples") String sample, @ForAll Random random) {
    StringBuilder text = new StringBuilder(sample);
    for (int edits = random.nextInt(6); edits >= 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      String symbol = String.valueOf(SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
      text.replace(at, at + random.nextInt(3), symbol.repeat(random.nextInt(3)));
    }
    List<Entry> entries = Entries.all(text.toString(), Hints.NONE);
    assertThat(entries).isNotEmpty().allMatch(entry -> entry.line() >= 1);
    for (Entry entry : entries) {
      if (entry instanceof Entry.Unreadable bad) {
        assertThat(bad.error().column()).isPositive();
      } else {
        assertThat(Format.GRID.write(entry)).isNotBlank();
      }
    }
  }

  @Test
  void labelsBesideOneBlankCellAreAnEmptyColumn() {
    assertThat(Reading.boards("1,\n2,\n3,\n4,\n")).containsExactly(Board.empty(4, 1));
  }
}
