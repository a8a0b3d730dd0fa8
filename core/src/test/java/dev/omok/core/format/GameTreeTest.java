package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static dev.omok.core.format.Reading.tree;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameTree.Node;
import dev.omok.core.rules.Warning;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTreeTest {
  private static final String STUDY =
      """
      (;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]C[Two answers]
      ;B[hh]LB[hg:direct][aa:far]MA[ig]
      (;W[hg]C[one \\] line
      and another];B[])
      (;W[ig]
      (;B[ii])
      (;B[gg]N[title]C[title
      body])))
      """;

  @Test
  void aTreeHasVariationsCommentsLabelsAndMarks() {
    GameTree tree = tree(STUDY);
    Node first = tree.root().children().get(0);
    assertThat(tree.root().comment()).isEqualTo("Two answers");
    assertThat(first.labels()).isEqualTo(Map.of(new Point(7, 8), "direct", new Point(1, 1), "far"));
    assertThat(first.marks()).isEqualTo(Map.of(new Point(7, 9), GameTree.Mark.CROSS));
    assertThat(first.children())
        .map(Node::move)
        .containsExactly(
            new Move(Color.WHITE, new Point(7, 8)), new Move(Color.WHITE, new Point(7, 9)));
    assertThat(first.children().get(0).comment()).isEqualTo("one ] line\nand another");
    assertThat(Format.MOVES.write(tree.mainLine())).isEqualTo("h8 h9 pass\n");
  }

  @Test
  void sgfIsWrittenAsItWasRead() {
    assertThat(sgf(tree(STUDY))).isEqualTo(STUDY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void aLibraryKeepsAllOfIt(String charset) {
    GameTree tree = tree(STUDY.replace("Two answers", "黑棋的两种应对").replace("far", "直"));
    Charset named = Charset.forName(charset);
    GameTree back = tree(Reading.written(tree, Format.LIB, named), Hints.NONE.withCharset(named));
    assertThat(back.root().comment()).isEqualTo("黑棋的两种应对");
    assertThat(sgf(back)).isEqualTo(sgf(tree));
  }

  @Test
  void aLibraryIsWrittenAsRenLibLaysItOut() {
    byte[] file =
        Reading.written(tree("(;RU[Renju];B[hh]LB[ig:a](;W[hg]C[hi])(;W[ig]))"), Format.LIB, UTF_8);
    assertThat(HexFormat.of().formatHex(file))
        .isEqualTo(
            "ff52656e4c6962ff0304"
                + "ff".repeat(10)
                + "0000"
                + "7800"
                + "68c808686900"
                + "694100016100");
  }

  @ParameterizedTest
  @CsvSource({
    "7800 6840, h8 h9",
    "0000 7800 0000 6840 0a, h8 pass h9",
    "78c0 1140, h8",
    "7820 68e9 6840, h8 h9",
    "7800 68c3 0001 6100 6940, h8 i9",
    "7800 f140, bad-record 1:23",
    "7808 6869, bad-record 1:21",
    "7840 6840, bad-record 1:23"
  })
  void aLibrarysMainLineIsItsFirstMoves(String nodes, String outline) {
    for (Hints hints : List.of(Hints.NONE, Hints.NONE.withMaxTreeNodes(0))) {
      assertThat(Reading.entries(library(nodes), hints))
          .map(Reading::outline)
          .containsExactly(outline);
    }
  }

  @Test
  void aLibraryThatStopsInsideAVariationMayBeCutOff() {
    assertThat(
            Reading.entries(library("7800 6880 6a40"), Hints.NONE).get(0).provenance().warnings())
        .map(Warning::code)
        .containsExactly("cut-off");
  }

  @ParameterizedTest
  @CsvSource({
    "(;SZ[19]), other than 15x15",
    "(;B[hh](;W[resign])(;W[aa])), where the game has ended",
    "(;AB[aa]), set-up",
    "(;B[hh](;W[aa])(;B[bb])), out of turn",
    "(;B[hh](;W[aa])(;W[zz])), off the board",
    "(;B[hh](;W[aa])(;W[h9])), not a point",
    "(;C[오목]), in US-ASCII"
  })
  void whatALibraryCannotHoldIsRefused(String sgf, String cause) {
    assertThatThrownBy(() -> Reading.written(tree(sgf), Format.LIB, Charset.forName("ASCII")))
        .hasMessageContainingAll("cannot hold", cause);
  }

  @Test
  void aNodeWithoutAMoveGivesALibraryItsCommentAndItsChildren() {
    byte[] file = Reading.written(tree("(;B[hh];C[a];C[b];W[aa])"), Format.LIB, UTF_8);
    assertThat(sgf(tree(file, Hints.NONE))).endsWith(";B[hh]C[a\nb];W[aa])\n");
  }

  @Test
  void aVariationThatLacksItsSemicolonStaysOffTheMainLine() {
    assertThat(sgf(tree("(;B[hh](;W[aa])(PB[Ann]W[bb]))")))
        .endsWith(";B[hh]\n(;W[aa])\n(;W[bb]PB[Ann]))\n");
    assertThat(sgf(tree("(;B[hh]()(;W[aa]))"))).endsWith(";B[hh]\n(;)\n(;W[aa]))\n");
  }

  @Test
  void aTreeHasALimitButItsMainLineIsReadWithoutIt() {
    String sgf = "(;B[hh]" + "(;W[aa])".repeat(20) + ")";
    assertThat(Entries.all(sgf, Hints.NONE.withMaxTreeNodes(10)))
        .map(Reading::outline)
        .containsExactly("over-limit 1:73");
    assertThat(Entries.all(sgf, Hints.NONE.withMaxTreeNodes(0)).get(0).asTree().nodeCount())
        .isEqualTo(3);
    assertThat(Reading.entries(library("7800".repeat(501)), Hints.NONE))
        .map(Reading::outline)
        .containsExactly("over-limit 1:1021");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "C[body]", "N[title]C[title]", "N[title]C[title\nbody]", "C[Rule: caro.]"})
  void aLibraryShowsItsRuleAndResultBesideItsFirstComment(String comment) {
    GameTree tree = tree("(;RU[Standard]RE[W+T]" + comment + ";B[hh])");
    byte[] file = Reading.written(tree, Format.LIB, UTF_8);
    assertThat(new String(file, ISO_8859_1))
        .contains("Rule: standard. Result: white wins on time.\0");
    assertThat(tree(file, Hints.NONE)).isEqualTo(tree);
    GameTree renju = tree("(;RU[Renju]" + comment + ";B[hh])");
    assertThat(tree(Reading.written(renju, Format.LIB, UTF_8), Hints.NONE)).isEqualTo(renju);
  }

  @Test
  void annotationsComeAfterATreesOwnCommentsAndVariations() {
    GameTree tree = tree("(;C[mine];B[hh];C[pause](;W[hg]TE[1](;B[aa])(;B[bb]))(;W[ig];B[cc]))");
    List<Annotation.Variation> better =
        List.of(new Annotation.Variation("better", List.of(new Point(4, 4))));
    List<Annotation> notes =
        List.of(
            new Annotation(0, Annotation.Quality.UNMARKED, "added", List.of()),
            new Annotation(1, Annotation.Quality.BAD, "", better),
            new Annotation(2, Annotation.Quality.BAD, "", better),
            new Annotation(3, Annotation.Quality.UNMARKED, "", better));
    assertThat(sgf(Annotation.tree(tree, notes)).replace("\n", ""))
        .endsWith(
            "C[mineadded](;B[hh]BM[1];C[pause](;W[hg]TE[1](;B[aa])(;B[bb])(;B[dd]C[better]))"
                + "(;W[ig];B[cc])(;W[dd]C[better]))(;B[dd]C[better]))");
  }

  @Test
  void aGamesStorySurvivesConversion() {
    String story =
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]PB[Ann]RE[W+Foul]DT[2024-05-01]EV[Club]RO[3]PC[Seoul]"
            + "GC[Close]BR[1d]PL[W]\nAB[aa]\n;W[hh]C[well]WL[12])\n";
    assertThat(sgf(tree(story)))
        .isEqualTo(story.replace("RE[W+Foul]", "").replace("AB[aa]", "AB[aa]RE[W+Foul]"));
    GameRecord game = game(story);
    assertThat(game.info())
        .isEqualTo(new GameInfo("2024-05-01", "Club", "3", "Seoul", "Close", null));
    assertThat(game.turn()).isEqualTo(Color.WHITE);
    assertThat(game(Format.SGF.write(game))).isEqualTo(game);
  }

  static byte[] library(String nodes) {
    return HexFormat.of()
        .parseHex("ff52656e4c6962ff0300" + "ff".repeat(10) + nodes.replace(" ", ""));
  }

  private static String sgf(GameTree tree) {
    return new String(Reading.written(tree, Format.SGF, UTF_8), UTF_8);
  }
}
