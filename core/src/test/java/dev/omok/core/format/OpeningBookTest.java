package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Orientation;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
  private final OpeningBook book = new OpeningBook(Integer.MAX_VALUE, game -> true);

  @Test
  void theMostPlayedMoveComesFirstAndAGameCountsOnce() {
    add(book, "(;PB[a]RE[B+R];B[hh];W[hg])(;PB[b];B[hh];W[ig])(;PB[c]RE[W+R];B[hh];W[gi])");
    add(book, "(;PB[a]RE[B+R];B[hh];W[hg])");

    assertThat(moves(book.tree(1)))
        .isEqualTo(
            ";B[hh]C[3 games: +1 =0 -1, 50% for Black]"
                + "(;W[ig]C[2 games: +0 =0 -1, 0% for Black])(;W[hg]C[1 game: +1 =0 -0, 100% for Black]))");
  }

  @Test
  void aSecondCopyOfAGameBringsItsCommentsAndVariationsButNoCount() {
    add(book, "(;PB[a];B[hh];W[ig])(;PB[a];B[hh]C[Best](;W[ig])(;W[hg]))");

    assertThat(moves(book.tree(1))).isEqualTo(";B[hh]C[1 gameBest](;W[ig]C[1 game])(;W[hg]))");
    assertThat(book.tree(2).nodeCount()).isEqualTo(1);
  }

  @Test
  void aGameInAllEightOrientationsIsOneLine() {
    List<Point> game =
        List.of(
            new Point(8, 8),
            new Point(7, 8),
            new Point(8, 7),
            new Point(6, 8),
            new Point(8, 9),
            new Point(5, 3));
    for (Orientation way : Orientation.values()) {
      List<Point> turned = game.stream().map(point -> way.apply(point, 15)).toList();
      book.add(new Entry.Game(GameRecord.of(15, Rule.RENJU, turned), 1));
    }

    assertThat(book.tree(8).mainLine().moves()).extracting(Move::point).isEqualTo(game);
    assertThat(book.tree(1).nodeCount()).isEqualTo(7);
    assertThat(book.tree(1).mainLine().rule()).isEqualTo(Rule.RENJU);
  }

  @Test
  void librariesKeepTheirCommentsAndTheirLabelsTurnWithThem() {
    add(book, "(;B[hh]C[Centre](;W[ig]C[Indirect])(;W[hg]))");
    add(book, "(;B[hh]C[Centre](;W[gi]C[Also good]LB[fj:A];B[fj])(;W[hi]))");

    assertThat(moves(book.tree(5)))
        .isEqualTo(";B[hh]C[Centre](;W[ig]C[IndirectAlso good]LB[jf:A];B[jf])(;W[hg]))");
  }

  @Test
  void aLibraryThatStatesNoRuleStaysRenju() {
    GameRecord game = GameRecord.of(15, Rule.RENJU, List.of(new Point(8, 8)));
    Provenance unstated =
        new Provenance(Provenance.Origin.ASSUMED, Provenance.Origin.STATED, List.of());
    book.add(new Entry.Game(game, 1, unstated, null));

    assertThat(book.tree(1).mainLine().rule()).isEqualTo(Rule.RENJU);
  }

  @Test
  void theMovesOutrankTheStatedResultAndADepthCutsTheTree() {
    OpeningBook shallow = new OpeningBook(1, game -> true);
    add(shallow, "(;RE[W+R];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])");

    assertThat(moves(shallow.tree(1))).isEqualTo(";B[aa]C[1 game: +1 =0 -0, 100% for Black])");
  }

  @Test
  void anotherRuleOrSetUpStonesAreRefusedAndChangeNothing() {
    add(book, "(;RU[Renju];B[hh])");

    assertThatThrownBy(() -> add(book, "(;RU[Caro];B[aa])")).hasMessageContaining("caro");
    assertThatThrownBy(() -> add(book, "(;AB[aa];W[bb])")).hasMessageContaining("set-up");
    assertThat(moves(book.tree(1))).isEqualTo(";B[hh]C[1 game])");
  }

  private static void add(OpeningBook book, String sgf) {
    Entries.of(new ByteArrayInputStream(sgf.getBytes(UTF_8)), Hints.NONE)
        .forEachRemaining(book::add);
  }

  private static String moves(GameTree tree) {
    String sgf = Format.SGF.write(new Entry.Game(tree, 1)).replace("\n", "");
    return sgf.substring(sgf.indexOf(";B["));
  }
}
