package dev.omok.server.picture;

import static dev.omok.server.picture.Picture.Kind.GIF;
import static dev.omok.server.picture.Picture.Kind.PNG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.rules.Rule;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  static IntStream sizes() {
    return IntStream.rangeClosed(GameRecord.MIN_SIZE, Board.MAX_SIZE);
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void theStonesAreReadBackFromAPngACardAndEveryFrameOfAGif(int size) throws IOException {
    Sequence game = scattered(size, 8, new Random(size));
    boolean numbered = size % 2 == 0;

    Seen still = Seen.png(new Picture(game, PNG, Shape.BOARD, numbered).draw(), size, size);
    Seen card = Seen.png(new Picture(game, PNG, Shape.CARD, numbered).draw(), size, size);
    List<Seen> frames = Seen.gif(new Picture(game, GIF, Shape.BOARD, numbered).draw(), size);

    assertThat(still.board()).isEqualTo(game.board());
    assertThat(card.board()).isEqualTo(game.board());
    assertThat(frames).hasSize(9);
    for (int ply = 0; ply < frames.size(); ply++) {
      assertThat(frames.get(ply).board()).as("frame %d", ply).isEqualTo(game.upTo(ply).board());
    }
  }

  /** Fives come, and go or stretch as they grow to six, among stones that touch. */
  @ParameterizedTest
  @CsvSource({"STANDARD, false", "FREESTYLE, true"})
  void aFrameThatIsPaintedInPatchesIsThePictureThatIsPaintedWhole(Rule rule, boolean numbered)
      throws IOException {
    Sequence game =
        new PositionQuery(rule, "7", "a1a2b2a3c3a4d4a5e5a6f6a7g1", null, null).sequence();

    List<Seen> frames = Seen.gif(new Picture(game, GIF, Shape.BOARD, numbered).draw(), 7);

    for (int ply = 0; ply < frames.size(); ply++) {
      Seen whole = Seen.png(new Picture(game.upTo(ply), PNG, Shape.BOARD, numbered).draw(), 7, 7);
      assertThat(Arrays.mismatch(frames.get(ply).pixels(), whole.pixels()))
          .as("frame %d", ply)
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "h8a1i8a3j8a5k8a7l8, h8i8j8k8l8",
    "h8a1h9a3h10a5h11a7h12, h8h9h10h11h12",
    "h8a1i9a3j10a5k11a7l12, h8i9j10k11l12",
    "h8a1i7a3j6a5k5a7l4, h8i7j6k5l4"
  })
  void theFiveAndTheLastMoveAreMarkedOnlyOnceTheyArePlayed(String text, String five)
      throws IOException {
    Sequence game = moves("15", text);

    Seen won = Seen.png(new Picture(game, PNG, Shape.BOARD, false).draw(), 15, 15);
    Seen before = Seen.png(new Picture(game.upTo(8), PNG, Shape.BOARD, false).draw(), 15, 15);

    assertThat(won.outlined())
        .isEqualTo(
            new PositionQuery(null, "15", null, five, null).sequence().board().stones(Color.BLACK));
    assertThat(won.dotted()).containsExactly(game.moves().get(8).point());
    assertThat(before.outlined()).isEmpty();
    assertThat(before.dotted()).containsExactly(new Point(9, 1));
  }

  @Test
  void numbersAreOptionalAndCoordinatesAreAlwaysThere() throws IOException {
    Sequence game = moves("9", "e5e6");
    Seen plain = Seen.png(new Picture(game, PNG, Shape.BOARD, false).draw(), 9, 9);
    Seen numbered = Seen.png(new Picture(game, PNG, Shape.BOARD, true).draw(), 9, 9);

    assertThat(plain.count(new Point(5, 5), 0, 0, color -> Seen.red(color) > 200)).isZero();
    assertThat(numbered.count(new Point(5, 5), 0, 0, color -> Seen.red(color) > 200)).isPositive();
    for (int line = 1; line <= 9; line++) {
      assertThat(plain.count(new Point(9, line), 0, 0.8, color -> Seen.red(color) < 120))
          .isPositive();
      assertThat(plain.count(new Point(line, 1), -0.8, 0, color -> Seen.red(color) < 120))
          .isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 15, 19, 26})
  void aGifOfSixtyScatteredNumberedMovesIsUnder300Kilobytes(int size) {
    Sequence game = scattered(size, 60, new Random(size));

    assertThat(new Picture(game, GIF, Shape.BOARD, true).draw().length).isLessThan(300_000);
  }

  @Test
  void aBoardNeedNotBeSquare() throws IOException {
    Sequence strip = new PositionQuery(null, "1x7", null, "a1c1", "g1").sequence();

    Seen seen = Seen.png(new Picture(strip, PNG, Shape.BOARD, false).draw(), 1, 7);

    assertThat(seen.board()).hasToString("X . X . . . O\n");
  }

  @Test
  void aCardsAddressGivesTheSameBoardWhateverTheMovesWere() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      int size = 5 + random.nextInt(22);
      List<Move> moves = new ArrayList<>();
      for (int ply = random.nextInt(8); ply > 0; ply--) {
        Point point = new Point(random.nextInt(size + 1), 1 + random.nextInt(size));
        Color color = Color.values()[random.nextInt(12) == 0 ? 0 : moves.size() % 2];
        moves.add(new Move(color, random.nextInt(6) == 0 ? null : point));
      }
      Sequence game = new Sequence(Board.empty(size), Rule.CARO, moves);

      Map<String, List<String>> query = new QueryStringDecoder(game.cardPath()).parameters();
      UnaryOperator<String> value = name -> query.containsKey(name) ? query.get(name).get(0) : null;
      Sequence read =
          new PositionQuery(
                  Rule.CARO,
                  value.apply("size"),
                  value.apply("moves"),
                  value.apply("black"),
                  value.apply("white"))
              .sequence();

      assertThat(read.board()).as(game.cardPath()).isEqualTo(game.board());
      assertThat(read.firstUnplayable()).isEmpty();
    }
  }

  private static Sequence moves(String size, String text) {
    return new PositionQuery(Rule.STANDARD, size, text, null, null).sequence();
  }

  /** Two corners, and then anywhere. */
  private static Sequence scattered(int size, int moves, Random random) {
    List<Point> points =
        IntStream.concat(IntStream.of(0, size * size - 1), random.ints(0, size * size))
            .distinct()
            .limit(moves)
            .mapToObj(cell -> new Point(cell / size + 1, cell % size + 1))
            .toList();
    return Sequence.of(GameRecord.of(size, Rule.STANDARD, points));
  }
}
