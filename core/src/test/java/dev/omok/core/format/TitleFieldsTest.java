package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TitleFieldsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule=renju opening=花月                      | 15 | 花月
          rule=renju opening="kagetsu"                 | 15 | kagetsu
          opening=long star rule=renju size=19         | 19 | long star
          Rule: renju, Opening: Kagetsu (D4), Round: 2 | 15 | Kagetsu (D4)
          rule=renju opening=Kagetsu (h8 h9 i9)        | 15 | Kagetsu (h8 h9 i9)
          Rule: renju, Opening rule: Swap2             | 15 | Swap2
          rule=renju~opening=swap2                     | 15 | Swap2
          rule=renju size=19~Opening: Hōsei            | 19 | Hōsei
          Opening: Kagetsu~rule=renju size=19          | 19 | Kagetsu
          Black: 김철수, Rule: renju, Size: 19 x 19    | 19 |
          Kim vs Lee, Rule: renju                      | 15 |
          Game 1: rule=renju                           | 15 |
          Rule: renju, Time rule: Fischer              | 15 |
          Rule: renju, Opening size: 5 stones          | 15 |
          """)
  void freeTextInAHeaderLosesNoSetting(String header, int size, String opening) {
    GameRecord game = Entries.game(header.replace('~', '\n') + "\nh8 h9 i9\n", Hints.NONE);

    assertThat(game.rule()).isEqualTo(Rule.RENJU);
    assertThat(game.size()).isEqualTo(size);
    assertThat(game.info().opening()).isEqualTo(opening);
    assertThat(game.moves()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tournament: Spring Open, group size: 8 players",
        "Tournament: Spring Open, Size: 8",
        "Source: https://example.com/games?page=1&size=10",
        "Size: 12 KB",
        "Comment: would lose if rule=renju",
        "Note: this is not played with rule: renju",
        "Rule: freestyle openings are best avoided"
      })
  void aNoteThatMentionsARuleOrASizeSetsNothing(String note) {
    assertThat(Entries.game(note + "\nh8 h9 i9\n", Hints.NONE))
        .isEqualTo(Entries.game("h8 h9 i9", Hints.NONE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Opening: h8\nh9 i9", "Opening: h8 h9\ni9"})
  void movesAfterTheWordOpeningAreNotTakenForItsName(String file) {
    assertThat(Entries.game(file, Hints.NONE).moves()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "Rule: freestyle caro, FREESTYLE_CARO",
    "rule=freestyle caro, FREESTYLE_CARO",
    "rule=freestyle Caroline, FREESTYLE",
    "Rule: Free style, FREESTYLE",
    "rule=free style, FREESTYLE",
    "rule=free-style, FREESTYLE"
  })
  void aRulesNameMayHaveTwoWords(String header, Rule rule) {
    assertThat(Entries.game(header + "\nh8", Hints.NONE).rule()).isEqualTo(rule);
  }

  @Test
  void aMistypedRuleBesideFreeTextIsReported() {
    byte[] file = "rule=freestile black=Kim Lee\nh8".getBytes(UTF_8);
    Entry game = Entries.of(new ByteArrayInputStream(file), Hints.NONE).next();

    assertThat(game.provenance().warnings()).map(Warning::code).containsExactly("rule-not-known");
  }

  @Test
  void anOpeningHoldsUntilTheNextHeader() {
    String file = "rule=renju opening=花月\nh8\n\nh8 h9\n\nrule=standard black=Kim Lee\nh8\n";
    List<String> openings = new ArrayList<>();

    Entries.of(new ByteArrayInputStream(file.getBytes(UTF_8)), Hints.NONE)
        .forEachRemaining(entry -> openings.add(entry.asGame().info().opening()));

    assertThat(openings).containsExactly("花月", "花月", null);
  }
}
