package dev.omok.league.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.omok.league.rating.Glicko2.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RatingTest {
  @Test
  void glickmansExampleComesOutAsInHisPaper() {
    List<Outcome> games =
        List.of(
            new Outcome(new Rating(1400, 30, 0.06), 1),
            new Outcome(new Rating(1550, 100, 0.06), 0),
            new Outcome(new Rating(1700, 300, 0.06), 0));

    Rating after = new Glicko2(0.5).rate(new Rating(1500, 200, 0.06), games, 1);

    assertThat(after.value()).isCloseTo(1464.05, within(0.005));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
    assertThat(after.volatility()).isCloseTo(0.059996, within(0.0000005));
  }

  @Test
  void aYearsRestMakesAnEstablishedRatingJustProvisional() {
    Rating settled = new Rating(1800, 60, 0.06);

    assertThat(settled.afterRest(Duration.ofDays(360)).isProvisional()).isFalse();
    assertThat(settled.afterRest(Duration.ofDays(370)).isProvisional()).isTrue();
    assertThat(settled.afterRest(Duration.ofDays(100_000))).isEqualTo(new Rating(1800, 500, 0.06));
  }

  @Test
  void oneGameMovesARatingByAtMostSevenHundredAndNeverBelowTheFloor() {
    assertThat(Rating.START.afterGame(new Rating(3000, 45, 0.06), 1).value()).isEqualTo(2200);
    assertThat(new Rating(450, 500, 0.09).afterGame(new Rating(400, 45, 0.06), 0).value())
        .isEqualTo(400);
  }

  @Test
  void whateverIsPlayedAWinNeverCostsAndTheBoundsHold() {
    Random random = new Random(1);
    Rating rating = Rating.START;
    for (int game = 0; game < 20_000; game++) {
      Rating opponent = new Rating(random.nextInt(400, 3500), random.nextInt(45, 500), 0.06);
      Rating won = rating.afterGame(opponent, 1);
      Rating lost = rating.afterGame(opponent, 0);

      assertThat(rating.value()).isBetween(lost.value(), won.value());
      rating =
          (random.nextBoolean() ? won : lost).afterRest(Duration.ofMinutes(random.nextInt(60)));
      assertThat(rating.deviation()).isBetween(45.0, 500.0);
      assertThat(rating.volatility()).isPositive().isLessThanOrEqualTo(0.1);
    }
  }
}
