package dev.omok.core.game;

import static dev.omok.core.board.Boards.point;
import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.game.Choice.OFFER_TEN;
import static dev.omok.core.game.Choice.STAY;
import static dev.omok.core.game.Choice.SWAP;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static dev.omok.core.game.Table.fifths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuOpeningsTest {
  private static final String TEN = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1";

  @Test
  void inTaraguchiEachOfFiveStonesHasItsSquareAndASwapMayFollowIt() {
    Table table = Table.untimed(Opening.TARAGUCHI_10);
    List<String> inside = List.of("h8", "i9", "j6", "e11", "l12");
    List<String> outside = List.of("h9", "j8", "k8", "d8", "m8");
    for (int i = 0; i < inside.size(); i++) {
      assertThat(table.refusal(OPENER, table.move(outside.get(i)))).isEqualTo(Refusal.OUTSIDE_ZONE);
      table.does(OPENER, table.move(inside.get(i)));
      assertThat(table.refusal(GUEST, table.move("a1"))).isEqualTo(Refusal.CHOICE_NEEDED);
      assertThat(table.refusal(OPENER, new Action.Choose(SWAP))).isEqualTo(Refusal.NOT_YOUR_TURN);
      assertThat(table.game.choices().contains(OFFER_TEN)).isEqualTo(i == 3);
      table.does(GUEST, new Action.Choose(SWAP));
    }
    assertThat(table.game.seatOf(OPENER)).contains(WHITE);
    assertThat(table.game.step()).contains(new Step.Place(Phase.PLAY, WHITE, WHITE, null));
  }

  @Test
  void afterTenOffersWhitePicksOneAndPlaysTheSixthWithNoSwap() {
    Table table = taraguchiAfterFour().does(OPENER, new Action.Choose(OFFER_TEN));

    assertThat(table.refusal(OPENER, fifths("a1 b1"))).isEqualTo(Refusal.BAD_COUNT);
    assertThat(table.refusal(OPENER, fifths(TEN.replace("a1", "h8")))).isEqualTo(Refusal.OCCUPIED);
    assertThat(table.refusal(OPENER, fifths(TEN.replace("a1", "p1")))).isEqualTo(Refusal.OFF_BOARD);
    assertThat(table.refusal(GUEST, fifths(TEN))).isEqualTo(Refusal.NOT_YOUR_TURN);
    table.does(OPENER, fifths(TEN));
    assertThat(table.refusal(GUEST, pick("k1"))).isEqualTo(Refusal.NOT_OFFERED);
    table.does(GUEST, pick("c1"));

    assertThat(table.game.board().at(point("c1", 15))).contains(BLACK);
    assertThat(table.game.board().stones(BLACK)).hasSize(3);
    assertThat(table.act(GUEST, pick("c1"))).isInstanceOf(Decision.Repeated.class);
    assertThat(table.refusal(GUEST, pick("d1"))).isEqualTo(Refusal.NO_CHOICE);
    assertThat(table.refusal(OPENER, new Action.Offer(Proposal.TAKEBACK)))
        .isEqualTo(Refusal.NOTHING_TO_TAKE_BACK);
    assertThat(table.does(GUEST, table.move("o15")).game.turn()).contains(BLACK);
  }

  @Test
  void inSoosyrvWhiteDeclaresAndBlackMaySwapBeforeOffering() {
    Table table = Table.untimed(Opening.SOOSYRV_8).play("h8 h9");
    assertThat(table.refusal(OPENER, table.move("k8"))).isEqualTo(Refusal.OUTSIDE_ZONE);
    table
        .does(OPENER, table.move("j10"))
        .does(GUEST, new Action.Choose(SWAP))
        .does(OPENER, table.move("a1"));

    assertThat(table.refusal(OPENER, new Action.Declare(0))).isEqualTo(Refusal.BAD_COUNT);
    assertThat(table.refusal(OPENER, new Action.Declare(9))).isEqualTo(Refusal.BAD_COUNT);
    table.does(OPENER, new Action.Declare(2)).does(GUEST, new Action.Choose(SWAP));
    table.does(OPENER, fifths("g7 i7")).does(GUEST, pick("i7")).does(GUEST, table.move("g7"));

    assertThat(table.game.seatOf(OPENER)).contains(BLACK);
    assertThat(table.game.openingActions())
        .containsExactly(
            new OpeningAction(3, WHITE, new Action.Choose(SWAP)),
            new OpeningAction(4, WHITE, new Action.Declare(2)),
            new OpeningAction(4, BLACK, new Action.Choose(SWAP)),
            new OpeningAction(4, BLACK, fifths("g7 i7")));
  }

  @ParameterizedTest
  @CsvSource({
    "h8 h9 h10, h7, g9 i9, true", // a column
    "h8 i9 j10, g7, h9 i8, true", // a diagonal
    "h8 h9 i8, i9, g7 j7, true", // a line between two columns
    "h8 h9 i9, i8, g7 j10, true", // a point between four
    "h8 h9 j10, j9, g7 k11, true", // the point i9, and no line
    "h8 h9 j10, j9, g7 k7, false",
    "h8 h9 i8, i9, g7 g10, false", // this mirror would exchange the colours
    "h8 h9 j10, a1, g7 i7, false"
  })
  void offersThatAreSymmetricAboutAnyPointOrLineAreRefused(
      String three, String fourth, String offers, boolean symmetric) {
    Table table = Table.soosyrv(three, fourth).next(new Action.Declare(2)).choose(STAY);

    Decision decision = table.act(OPENER, fifths(offers));

    if (symmetric) {
      assertThat(((Decision.Refused) decision).detail())
          .startsWith(offers.replace(" ", " and ") + " are symmetric");
    } else {
      assertThat(decision).isInstanceOf(Decision.Accepted.class);
    }
  }

  @Test
  void onePointCannotBeOfferedTwice() {
    Table table = Table.soosyrv("h8 h9 j10", "a1").next(new Action.Declare(2)).choose(STAY);

    assertThat(table.act(OPENER, fifths("g7 g7")))
        .isEqualTo(Refusal.SYMMETRIC.refused("g7 is offered twice."));
  }

  @Test
  void aClockFollowsItsPlayerThroughEverySwap() {
    Table table = Table.on(Terms.CASUAL, Opening.TARAGUCHI_10, new TimeControl.Fischer(100, 1));
    table.play("h8").choose(STAY).play("h9");

    table.waits(10_000).choose(SWAP).waits(3000).play("i9").waits(20_000).choose(SWAP);

    assertThat(table.game.seatOf(OPENER)).contains(BLACK);
    assertThat(table.clock(BLACK)).isEqualTo(100_000 - 30_000 + 2000);
    assertThat(table.clock(WHITE)).isEqualTo(100_000 - 3000 + 1000);
  }

  @Test
  void everyStartInsideTheSquaresIsOneOfThe26() {
    Point centre = point("h8", 15);
    Map<RenjuOpening, Integer> ways = new EnumMap<>(RenjuOpening.class);
    for (Point second : around(1)) {
      for (Point third : around(2)) {
        if (!third.equals(second)) {
          ways.merge(RenjuOpening.of(centre, second, third).orElseThrow(), 1, Integer::sum);
        }
      }
    }
    assertThat(ways).hasSize(26);
    assertThat(ways.values()).containsOnly(4, 8);
  }

  @ParameterizedTest
  @CsvSource({
    "h8 h9 i9, KAGETSU, D4",
    "h8 g8 g7, KAGETSU, D4",
    "h8 g7 i7, HOGETSU, I7",
    "h8 i9 f6, SUISEI, I13"
  })
  void aGameNamesItsOpeningInAnyOrientation(String stones, RenjuOpening name, String code) {
    assertThat(Table.untimed(Opening.SOOSYRV_8).play(stones).game.renjuOpening()).contains(name);
    assertThat(name.code()).isEqualTo(code);
  }

  @Test
  void theyAreForRenjuOnItsOwnBoard() {
    assertThatThrownBy(() -> new Settings(Rule.STANDARD, 15, Opening.SOOSYRV_8, TimeControl.NONE))
        .hasMessage("The soosyrv-8 opening needs the renju rule and a size of 15.");
    assertThatThrownBy(() -> new Settings(Rule.RENJU, 19, Opening.TARAGUCHI_10, TimeControl.NONE))
        .hasMessageContaining("size of 15");
  }

  private static Table taraguchiAfterFour() {
    return Table.untimed(Opening.TARAGUCHI_10)
        .play("h8")
        .choose(STAY)
        .play("h9")
        .choose(STAY)
        .play("j10")
        .choose(STAY)
        .play("g7");
  }

  private static Action pick(String text) {
    return new Action.Pick(point(text, 15));
  }

  private static List<Point> around(int reach) {
    int side = 2 * reach + 1;
    return IntStream.range(0, side * side)
        .filter(cell -> cell != side * side / 2)
        .mapToObj(cell -> new Point(8 - reach + cell / side, 8 - reach + cell % side))
        .toList();
  }
}
