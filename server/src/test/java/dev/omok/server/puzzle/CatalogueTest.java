package dev.omok.server.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  private final Catalogue catalogue;

  CatalogueTest() throws IOException {
    catalogue = new Catalogue();
  }

  @Test
  void theDailyPuzzleChangesAtMidnightUtcAndIsOfMiddlingDifficulty() {
    Puzzle today = catalogue.daily(Instant.parse("2030-05-01T00:00:00Z"));

    assertThat(catalogue.daily(Instant.parse("2030-05-01T23:59:59Z"))).isEqualTo(today);
    assertThat(catalogue.daily(Instant.parse("2030-05-02T00:00:00Z"))).isNotEqualTo(today);
    assertThat(today.rating()).isBetween(1400, 1900);
  }

  @Test
  void theLastUnseenPuzzleComesHoweverFarItsRating() {
    Puzzle last = catalogue.all().get(0);

    assertThat(catalogue.near(9000, Optional.empty(), id -> !id.equals(last.id()))).contains(last);
  }

  @Test
  void whoeverHasSeenThemAllStillGetsOneOfTheirRule() {
    assertThat(catalogue.near(1500, Optional.of(Rule.RENJU), id -> true).map(Puzzle::rule))
        .contains(Rule.RENJU);
  }

  @Test
  void aRuleWithoutPuzzlesGivesNone() {
    assertThat(catalogue.near(1500, Optional.of(Rule.CARO), id -> false)).isEmpty();
  }
}
