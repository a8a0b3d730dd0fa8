package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.format.Provenance.Origin;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8i9j10",
        "H8, I9, J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10",
        "1 h8\n2 i9\n3 j10",
        "h8\r\ni9\r\nj10\r\n",
        "h8\n\ni9\n\nj10",
        "1. h8 i9\n\n2. j10",
        "ｈ８　ｉ９　ｊ１０",
        "My game 2\n```\nh8-i9-j10\n```",
        "[\"h8\", \"i9\", \"j10\"]",
        "h8 i9 j10 1-0",
        "Moves: h8 i9 j10",
        "www.boo.ow\nhttps://example.com/#/a1\nh8 i9 j10"
      })
  void movesAreReadHoweverTheyAreTyped(String text) {
    assertThat(outline(text)).containsExactly("h8 i9 j10");
  }

  @ParameterizedTest
  @CsvSource({"a1 o15, 15", "p1, 19", "a20, 20", "u1, 26", "o10o11o12, 15"})
  void theSizeIsTheSmallestUsualOneThatHoldsTheMoves(String text, int size) {
    assertThat(game(text).size()).isEqualTo(size);
  }

  @Test
  void aGivenSizeMakesAMoveBeyondItIllegal() {
    assertThat(Entries.game("a1 h8", new Hints(null, 5)).replay().reason())
        .isEqualTo(Replay.Reason.ILLEGAL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 i9 j10\n\nh8 h9 h10",
        "h8 i9 j10\nh8 h9 h10",
        "1. h8 i9 2. j10\n1. h8 h9 2. h10",
        "One\nh8 i9 j10\nTwo\nh8 h9 h10"
      })
  void gamesAreToldApart(String text) {
    assertThat(outline(text)).containsExactly("h8 i9 j10", "h8 h9 h10");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game 2",
        "Table A1",
        "Li vs Wu",
        "== B2 ==",
        "둘째 판",
        "제2국",
        "대국2",
        "조 A1",
        "Партия 2"
      })
  void aTitleBetweenGamesIsNoSlip(String title) {
    assertThat(outline(title + "\nh8 i9\n" + title + "\na1 a2")).containsExactly("h8 i9", "a1 a2");
  }

  @Test
  void aSmallWordWithAPointIsATitleAboveAGameThatOpensAlike() {
    assertThat(outline("h8 i9\ntable a1\nh8 h9")).containsExactly("h8 i9", "h8 h9");
  }

  @Test
  void halfOfABrokenPositionIsNotPairedWithTheNext() {
    String next = "white: a1\nblack: h8\nwhite: a2";
    for (String broken : List.of("black: hh i9\n", "black: i9\nj9 j10\n")) {
      assertThat(Entries.all("black: c3 d3\nwhite: c4\n" + broken + next, Hints.NONE))
          .filteredOn(Entry.Position.class::isInstance)
          .map(entry -> entry.asPosition().board())
          .containsExactly(
              Entries.all("c3,d3/c4", Hints.NONE).get(0).asPosition().board(),
              Entries.all("h8/a2", Hints.NONE).get(0).asPosition().board());
    }
  }

  @Test
  void aWrappedGameIsOneGame() {
    assertThat(outline("h8 i9 j10\na1 a2 h8")).containsExactly("h8 i9 j10 a1 a2 h8");
  }

  @ParameterizedTest
  @CsvSource({
    "h8 i9 jj10, 1:7",
    "h8 9 j10, 1:4",
    "h8/ii9/j10, 2:1",
    "h8 i100, 1:4",
    "hh8 i9 j10, 1:1",
    "h8 h9/hh i9/j8 j9/k8 k9/l8, 2:1",
    "h8 h9/с8 i9/j8 j9, 2:1",
    "h8 h9/С8 С9/j8 j9, 2:1",
    "h8 h9/ㅗ7 i9/j8 j9, 2:1",
    "h8 h9/hh ii/j8 j9, 2:1",
    "h8 h9/hh ii i9/j8 j9, 2:1",
    "h8 h9/(i8) i9/j8 j9, 2:1",
    "h8 h9/oops i9/j8 j9, 2:1",
    "h8 h9/?? i9, 2:1",
    "hh h9/i8 i9, 1:1",
    "с8/h9/i8, 1:1"
  })
  void aSlipIsNamedAndNotSkipped(String text, String place) {
    assertThat(outline(text.replace('/', '\n'))).containsExactly("bad-record " + place);
  }

  @Test
  void lookingForMovesAmongCombiningAccentsReadsEachAFewTimes() {
    String accents = "a" + "\u0301".repeat(4000);
    AtomicLong reads = new AtomicLong();
    CharSequence counted =
        new CharSequence() {
          @Override
          public char charAt(int index) {
            reads.incrementAndGet();
            return accents.charAt(index);
          }

          @Override
          public int length() {
            return accents.length();
          }

          @Override
          public CharSequence subSequence(int from, int to) {
            return accents.subSequence(from, to);
          }

          @Override
          public String toString() {
            return accents;
          }
        };
    assertThat(MoveWords.looksLikeMoves(counted)).isFalse();
    assertThat(reads.get()).isBetween(4000L, 40_000L);
  }

  @Test
  void aWinOnlyWithISkippedIsAWarningUntilTheCallerSaysWhichIsMeant() {
    String moves = "g8 a1 h8 a3 j8 a5 k8 a7 l8";
    assertThat(Reading.warnings(moves, Hints.NONE)).containsExactly("i-may-be-skipped");
    assertThat(Reading.warnings(moves + " i1", Hints.NONE)).isEmpty();
    assertThat(Reading.warnings("g8,h8,j8,k8,l8/a1", Hints.NONE))
        .containsExactly("i-may-be-skipped");
    for (Hints.Columns columns : Hints.Columns.values()) {
      Hints hints = new Hints(null, null, false, null, null, columns, 0);
      assertThat(Reading.warnings(moves, hints)).isEmpty();
      assertThat(Entries.game(moves, hints).replay().winner().isPresent())
          .isEqualTo(columns == Hints.Columns.SKIP_I);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rule=renju size=19", "# Size: 19x19, Rule: Renju", "Rule: renju\nSize: 19\n"})
  void aLineAboveTheMovesStatesTheRuleAndSize(String header) {
    assertThat(Entries.all(header + "\na1 b2\n\na1", new Hints(null, 9)))
        .hasSize(2)
        .allMatch(entry -> entry.asGame().size() == 19 && entry.asGame().rule() == Rule.RENJU)
        .allMatch(entry -> entry.provenance().equals(Provenance.STATED));
  }

  @Test
  void aTitleStatesNothingAndASlipInTheLineIsNotPassedOver() {
    assertThat(game("Omok 19x19\na1 b2")).isEqualTo(game("a1 b2"));
    assertThat(Reading.warnings("rule=renjo size=15\na1", Hints.NONE))
        .containsExactly("rule-not-known");
    assertThat(outline("rule=renju size=150\na1")).containsExactly("bad-size 1:17");
  }

  @Test
  void aGameWithoutMovesIsStillAGame() {
    assertThat(outline("rule=omok size=9\n\n\nrule=omok size=9\na1\nrule=omok size=9\n"))
        .containsExactly("", "a1", "");
  }

  @Test
  void theRuleAndSizeAreKnownToBePickedOrAssumed() {
    assertThat(Entries.all("a1", new Hints(Rule.CARO, null)).get(0).provenance())
        .isEqualTo(new Provenance(Origin.PICKED, Origin.ASSUMED, List.of()));
    assertThat(Entries.all("a1", new Hints(null, 9)).get(0).provenance())
        .isEqualTo(new Provenance(Origin.ASSUMED, Origin.PICKED, List.of()));
  }
}
