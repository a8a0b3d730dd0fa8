package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import java.util.Arrays;
import java.util.HexFormat;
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
  private static final String SYMBOLS = "0123,;|\t \n\r.XO[](){}\"\\-:hB#<>/=&_W";

  private static final List<Format> TREE_FORMATS = List.of(Format.SGF, Format.LIB);

  @Provide
  Arbitrary<String> samples() {
    return Arbitraries.of(
        "2\n" + "0 1 0 2 0\n".repeat(10),
        "  a b c d e\n1 . X . O .\n2 . X . O .\n3 . X . O .\n4 . X . O .\n",
        "1,,X\n2,,\n3,O,\n4,,\n",
        ",,,,\n,0,1,2,\n,0,1,2,\n",
        "b = [[0, 1],\n[2, 0]] # two\n",
        "1111100000222220000011111\n",
        "5┌┬┬┬┐\n4├●○┼┤\n3├┼+┼┤\n2├┼┼┼┤\n1└┴┴┴┘\n",
        "_____\n_X(O)__\n_____\n",
        "(;C[a]PL[W]RE[B+x];B[hh]LB[aa:b]TR[aa:bb](;W[aa];B[resign])(;C[c];W[]N[d]))",
        "<games><rule id='1' name='RIF'/>\n<game rule='1' bresult='1'><move>h8 h9</move></game></games>",
        "{[C5][a][b][平局][2024.05.01 x][e];B(H,8);W(H,9)}",
        "15\n15\n2\n7 7\n6 7\n",
        "https://renju-note.com/#g:H8I9,b:A1,o:i\nhttps://gomocalc.com/#/h8i9",
        "a1,b2/c3\nBlack: a1 j2\nWhite: c3",
        "rule=renju size=15\nh8 j9 1-0\n",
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
    assertAnswered(text.toString().getBytes(UTF_8));
  }

  @Property(seed = "15", tries = 3000)
  void soDoesADamagedBinaryFile(@ForAll boolean library, @ForAll Random random) {
    byte[] file =
        library
            ? GameTreeTest.library(
                "0000 7818 6108 6200 6881 0001 6100 0040 69c3 0001 6200 6a60 68e9")
            : HexFormat.of().parseHex("0470f000e0");
    for (int edits = random.nextInt(4); edits >= 0; edits--) {
      file[random.nextInt(file.length)] = (byte) random.nextInt();
    }
    assertAnswered(Arrays.copyOf(file, file.length - random.nextInt(3)));
  }

  /** Whatever is read can be written, or is refused in words; and what is written reads back. */
  static void assertAnswered(byte[] file) {
    List<Entry> entries = Reading.entries(file, Hints.NONE);
    assertThat(entries).isNotEmpty().allMatch(entry -> entry.line() >= 1);
    for (Entry entry : entries) {
      if (entry instanceof Entry.Unreadable bad) {
        assertThat(bad.error().column()).isPositive();
        continue;
      }
      assertThat(Format.GRID.write(entry)).isNotBlank();
      for (Format format : entry instanceof Entry.Game ? TREE_FORMATS : List.<Format>of()) {
        byte[] written;
        try {
          written = Reading.written(entry.asTree(), format, UTF_8);
        } catch (FormatException e) {
          assertThat(e.code()).isEqualTo(Code.UNWRITABLE);
          continue;
        }
        List<Move> moves = Reading.tree(written, Hints.NONE).mainLine().moves();
        assertThat(moves).isEqualTo(entry.asGame().moves());
      }
    }
  }

  @Test
  void labelsBesideOneBlankCellAreAnEmptyColumn() {
    assertThat(Reading.boards("1,\n2,\n3,\n4,\n")).containsExactly(Board.empty(4, 1));
  }
}
