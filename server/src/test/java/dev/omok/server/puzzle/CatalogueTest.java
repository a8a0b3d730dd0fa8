package dev.omok.server.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
    assertThat(today.rating()).isBetween(900, 1300);
  }

  @Test
  void theLastUnseenPuzzleComesHoweverFarItsRatingAndThenASeenOne() {
    List<Puzzle> all = List.copyOf(catalogue.all());
    Puzzle last = all.get(0);

    assertThat(Puzzles.near(all, 9000, id -> !id.equals(last.id()))).isEqualTo(last);
    assertThat(Puzzles.near(all, 1500, id -> true).rating()).isBetween(1450, 1550);
  }

  /** These are the themes that the page offers under each rule. */
  @ParameterizedTest
  @EnumSource
  void everyRuleHasPuzzlesForANewcomerAndOfEveryThemeThatItAllows(Rule rule) {
    List<Puzzle> ofRule = catalogue.all().stream().filter(each -> each.rule() == rule).toList();
    Set<Theme> themes = EnumSet.allOf(Theme.class);
    if (rule != Rule.RENJU && rule != Rule.OMOK) {
      themes.remove(Theme.FORBIDDEN_BLOCK);
    }
    if (Set.of(Rule.OMOK, Rule.CARO, Rule.FREESTYLE_CARO).contains(rule)) {
      themes.remove(Theme.DOUBLE_THREE);
    }

    assertThat(ofRule).flatMap(Puzzle::themes).containsAll(themes);
    assertThat(ofRule).filteredOn(each -> each.isWinIn(1)).hasSizeGreaterThan(25);
    assertThat(ofRule).filteredOn(each -> each.isWinIn(2)).hasSizeGreaterThan(25);
  }
}
