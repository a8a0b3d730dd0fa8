package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayOkTest {
  private static final String TAGS =
      """
      [Black "first"]
      [White "second"]
      [Result "1-0"]
      [GameType "61,15"]

      """;

  @ParameterizedTest
  @CsvSource({
    "1. a1 b1 2. c1 white 3. -- d1 4. e1 f1, first",
    "1. a1 b1 2. c1 black 3. d1 e1 4. f1, second",
    "1. a1 b1 2. c1 d1 3. e1 -- 4. black f1, first",
    "1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 5. f1, second"
  })
  void swap2DecidesWhichSeatIsBlack(String moves, String black) {
    GameRecord game = game(TAGS + moves.replace(". ", ".\n") + " 1-0");
    assertThat(Format.MOVES.write(game)).isEqualTo("a1 b1 c1 d1 e1 f1\n");
    assertThat(game.names().black()).isEqualTo(black);
    assertThat(game.result())
        .isEqualTo(Result.win(black.equals("first") ? Color.BLACK : Color.WHITE));
  }

  @Test
  void laterInAGameTheDashesAreAPass() {
    assertThat(outline(TAGS + "1. a1 b1 2. c1 black 3. d1 -- 4. e1 1-0"))
        .containsExactly("a1 b1 c1 d1 pass e1");
  }

  @Test
  void aBadOrEmptyGameDoesNotStopTheRest() {
    assertThat(outline(TAGS + "1. a1 ?? 1-0\n" + TAGS + TAGS + "1. h8 1-0"))
        .containsExactly("bad-record 6:7", "", "h8");
  }

  @Test
  void theTagsTellTheStory() {
    String more = "[Event \"Cup\"]\n[Date \"2024.05.01\"]\n[Round \"-\"]\n[Termination \"time\"]\n";
    assertThat(Format.SGF.write(game(more + TAGS + "1. h8 1-0")))
        .contains("RE[B+T]DT[2024-05-01]EV[Cup]GC[time]");
  }
}
