package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class WritingTest {
  @Provide
  Arbitrary<GameRecord> games() {
    Arbitrary<String> names =
        Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(12),
                Arbitraries.of(
                    "김민준",
                    "a]b\\",
                    "(;B[aa])",
                    "CA[gbk]é",
                    "[Black \"x\"]",
                    "<b>&",
                    "7",
                    "h8",
                    "🙂"))
            .map(name -> name.replace("\uFEFF", ""))
            .injectNull(0.2);
    return Combinators.combine(
            Arbitraries.integers().between(5, 26),
            Arbitraries.of(Rule.class),
            Arbitraries.longs(),
            names,
            names)
        .as(
            (size, rule, seed, black, white) -> {
              Random random = new Random(seed);
              List<Point> points =
                  Stream.generate(
                          () -> new Point(1 + random.nextInt(size), 1 + random.nextInt(size)))
                      .limit(1 + random.nextInt(60))
                      .toList();
              return GameRecord.of(size, rule, points).withNames(black, white);
            });
  }

  @Property(seed = "9", tries = 300)
  void sgfReadsBackWhole(
      @ForAll("games") GameRecord game, @ForAll Color winner, @ForAll Result.Cause cause) {
    GameRecord finished = game.withResult(new Result(winner, cause));
    assertThat(game(Format.SGF.write(finished))).isEqualTo(finished);
  }

  @Property(seed = "10", tries = 300)
  void psqReadsBackWithNamesAndRule(@ForAll("games") GameRecord game) {
    assertThat(game(Format.PSQ.write(game)).withResult(null)).isEqualTo(game);
  }

  @Property(seed = "11", tries = 300)
  void moveTextReadsBackGivenItsSize(@ForAll("games") GameRecord game) {
    assertThat(Entries.game(Format.MOVES.write(game), new Hints(game.rule(), game.size())))
        .isEqualTo(game.withNames(null, null));
  }

  @Property(seed = "12", tries = 50)
  void aDiagramIsWellFormedWhateverTheNames(@ForAll("games") GameRecord game) throws Exception {
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Format.SVG.write(game))));
    assertThat(svg.getElementsByTagName("title").item(0).getChildNodes().getLength()).isEqualTo(1);
  }

  @Test
  void aDiagramNumbersTheMovesAndDrawsTheWinningLine() {
    assertThat(Format.SVG.write(game("a15 a1 b15 b1 c15 c1 d15 d1 e15")))
        .contains("<line class=\"win\" x1=\"56\" y1=\"56\" x2=\"216\" y2=\"56\"")
        .containsPattern("<text x=\"216\" y=\"56\"[^>]*>9</text>");
  }

  @Test
  void aBoardBecomesSgfAsSetUpStones() {
    Entry board = Entries.all("XO...\n.....\n.....\n.....\n....X", Hints.NONE).get(0);
    assertThat(game(Format.SGF.write(board)).setup()).isEqualTo(board.asPosition().board());
  }

  @ParameterizedTest
  @CsvSource({
    "PSQ, h8 pass i9, move 2",
    "PSQ, (;AB[aa]), set-up",
    "MOVES, (;AB[aa]), set-up",
    "MOVES, (;B[az]), off the board",
    "MOVES, 0 1 2, order of its moves",
    "SGF, 0 1 2, not a square"
  })
  void whatAFormatCannotHoldIsRefused(Format format, String input, String cause) {
    assertThatThrownBy(() -> format.write(Entries.all(input, Hints.NONE).get(0)))
        .hasMessageContainingAll("cannot hold", cause);
  }

  @ParameterizedTest
  @EnumSource(names = {"SGF", "PSQ", "MOVES", "TEXT"})
  void manyGamesReadBackAsMany(Format format) {
    StringBuilder file = new StringBuilder();
    Conversion conversion =
        new Conversion(
            Entries.all("(;B[hh];W[ig])(;B[aa];W[bb])(;B[cc])", Hints.NONE).iterator(),
            format,
            null);
    while (conversion.hasNext()) {
      file.append(conversion.next());
    }
    assertThat(Reading.outline(file.toString())).containsExactly("h8 i9", "a15 b14", "c13");
  }
}
