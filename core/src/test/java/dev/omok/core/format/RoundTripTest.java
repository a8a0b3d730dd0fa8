package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is written reads back with the same verdict. */
class RoundTripTest {
  @Property(seed = "26", tries = 400)
  void ruleSizeMovesAndResultSurviveEveryFormatThatHoldsGames(
      @ForAll Rule rule, @ForAll Random random) {
    for (Format format : List.of(Format.SGF, Format.LIB, Format.PSQ, Format.TEXT)) {
      GameRecord game = game(rule, format == Format.LIB ? 15 : 5 + random.nextInt(22), random);
      GameRecord back =
          Reading.tree(Reading.written(GameTree.of(game), format, UTF_8), Hints.NONE).mainLine();

      Result result = game.result();
      if (format == Format.TEXT && result != null) {
        result = new Result(result.winner(), Result.Cause.UNSTATED);
      } else if (format == Format.PSQ && result == null) {
        result = game.replay().winner().map(Result::win).orElse(null);
      }
      assertThat(back).as(format.id()).isEqualTo(game.withResult(result));
    }
  }

  /** Moves in one corner, so that fives, overlines and fouls are common. */
  private static GameRecord game(Rule rule, int size, Random random) {
    int side = Math.min(size, 7);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < side * side; i++) {
      points.add(new Point(1 + i / side, 1 + i % side));
    }
    Collections.shuffle(points, random);
    Result.Cause[] causes = Result.Cause.values();
    Result result =
        switch (random.nextInt(4)) {
          case 0 -> null;
          case 1 -> Result.DRAW;
          default ->
              new Result(Color.values()[random.nextInt(2)], causes[random.nextInt(causes.length)]);
        };
    return GameRecord.of(size, rule, points.subList(0, random.nextInt(points.size() + 1)))
        .withResult(result);
  }
}
