package dev.omok.league.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class RivalryTest {
  private static final Rating SETTLED = new Rating(1500, 60, 0.06);

  @Test
  void aRematchCountsInFullAndEachFurtherWinForLess() {
    assertThat(new Rivalry(1).weight()).isEqualTo(1);
    assertThat(new Rivalry(2).weight()).isEqualTo(0.7);
    assertThat(new Rivalry(-3).weight()).isCloseTo(0.49, within(1e-9));
  }

  @Test
  void noNumberOfWinsOverOneOpponentIsWorthFiveGamesOrMakesARatingCertain() {
    double oneGame = SETTLED.afterGame(SETTLED, 1).value() - 1500;
    Rating settled = SETTLED;
    Rating fresh = Rating.START;
    for (int lead = 0; lead < 3000; lead++) {
      settled = settled.afterGame(SETTLED, 1, new Rivalry(lead));
      fresh = fresh.afterGame(Rating.START, 1, new Rivalry(lead));
    }

    assertThat(settled.value() - 1500).isBetween(3 * oneGame, 5 * oneGame);
    assertThat(fresh.isProvisional()).isTrue();
  }

  @Test
  void theStrongerOfTwoFriendsLosesNothingByPlayingOn() {
    Random random = new Random(1);
    double total = 0;
    for (int pair = 0; pair < 200; pair++) {
      // 190 points apart, at which the stronger wins three games in four.
      Rating strong = new Rating(1690, 60, 0.06);
      int lead = 0;
      for (int game = 0; game < 100; game++) {
        boolean wins = random.nextInt(4) > 0;
        strong = strong.afterGame(SETTLED, wins ? 1 : 0, new Rivalry(lead));
        lead += wins ? 1 : -1;
      }
      total += strong.value();
    }

    assertThat(total / 200).isCloseTo(1690, within(5.0));
  }
}
