package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static dev.omok.core.format.Reading.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RifTest {
  private static final String TABLES =
      """
      <rules><rule id="1" name="Classic" category="1"/><rule id="2" name="Gomoku - Swap 2"/></rules>
      <players><player id="1" name="Ann" surname="A &amp; B"/><player id="2" name="Ben"/></players>
      <tournaments><tournament id="7" name="Spring Cup" start="2024-05-01"/></tournaments>
      """;
  private static final String GAMES =
      """
      <games>
      <game tournament="7" round="2" rule="1" black="1" white="2" bresult="0.5">
      <move>h8 h9
      i8</move><info>Short</info></game>
      <game rule="2" bresult="0"><move>a1</move></game>
      </games>
      """;

  @ParameterizedTest
  @ValueSource(strings = {"%1$s%2$s", "%2$s%1$s"})
  void gamesFindTheirPlayersRuleAndTournamentAboveOrBelow(String order) {
    String file =
        "\n <?xml version=\"1.0\"?>\n<database>\n" + order.formatted(TABLES, GAMES) + "</database>";
    assertThat(Entries.all(file, Hints.NONE))
        .map(Entry::asGame)
        .containsExactly(
            Entries.game("h8 h9 i8", new Hints(Rule.RENJU, null))
                .withNames("Ann A & B", "Ben")
                .withResult(Result.DRAW)
                .withInfo(new GameInfo("2024-05-01", "Spring Cup", "2", null, "Short", "Classic")),
            game("a1 0-1").withInfo(GameInfo.UNKNOWN.withOpening("Gomoku - Swap 2")));
  }

  @Test
  void aBadMoveSpoilsOneGameAndBrokenXmlTheRest() {
    assertThat(
            outline(
                "<games>\n<game><move>h8 hh9</move></game>\n<game><move>a1</move></game>\n<game></games>"))
        .containsExactly("bad-record 2:16", "a1", "bad-record 4:13");
  }

  @Test
  void aRuleThatIsInNoTableIsAWarning() {
    assertThat(warnings("<game rule=\"9\"><move>h8</move></game>", Hints.NONE))
        .containsExactly("rule-not-known");
  }

  @Test
  void neitherADtdNorAnEntityIsRead() {
    assertThat(outline("<!DOCTYPE game [<!ENTITY m \"h8\">]>\n<game><move>&m;</move></game>"))
        .containsExactly("bad-record 1:1");
    assertThat(outline("<game><move>&m;</move></game>")).containsExactly("bad-record 1:16");
  }

  @Test
  void nestingHasALimit() {
    assertThat(outline("<games>" + "<a>".repeat(100))).containsExactly("over-limit 1:104");
  }
}
