package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.game.Opening;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OpeningNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;RU[Standard];B[hh])                                                | 0 | false
          (;RU[Renju]ON[Kagetsu];B[hh])                                        | 0 | false
          (;ON[A professional game];B[hh])                                     | 0 | false
          (;ON[Swap2];B[hh])                                                   | 5 | false
          (;ON[Long-pro];B[hh])                                                | 3 | false
          (;RU[Gomoku - Swap];B[hh])                                           | 3 | false
          (;RU[Soosyrv-8]ON[Kagetsu];B[hh])                                    | 5 | false
          (;RU[1];B[hh]C[opening move];W[ii]C[opening move];B[jj]C[0ms])       | 2 | true
          (;RU[1];B[hh];W[ii]C[opening move])                                  | 0 | false
          [Black "a"]~1. h8 -- 2. h9 -- 3. i9 white 4. -- j9 1-0               | 3 | false
          [Opening "Swap2"]~1. h8 -- 2. h9 -- 3. i9 black 4. j9 j10 1-0        | 3 | false
          [Black "a"]~1. h8 -- 2. h9 -- 3. i9 j9 4. -- k9 5. white -- 6. a1    | 5 | false
          (;ON[A chance to move 9];B[hh])                                      | 0 | false
          (;RU[Soosõrv];B[hh])                                                 | 5 | false
          (;RU[Classic];B[hh])                                                 | 5 | false
          rule=renju size=15 opening=kagetsu~h8 h9                             | 0 | false
          Rule: standard, Opening: Swap2~h8 h9                                 | 5 | false
          Piskvorky 15x15, 0:0, 0~8,8,0~9,9,0~7,9,0~7,7,1500~6,6,0             | 0 | false
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0~7,9,9~a~b~-1~0,Standard (B)    | 2 | true
          [Black "a"]~1. h8 h9 2. i9 j9 1-0                                    | 0 | false
          [Rule "Taraguchi-10"]~1. h8 h9 1-0                                   | 5 | false
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0~7,9,0~7,7,1500~6,6,0           | 3 | true
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,700~7,9,0~7,7,1500               | 0 | false
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0                                | 0 | false
          """)
  void aRecordTellsWhichStonesWereNotFreeAndStillDoesOnceConverted(
      String file, int stones, boolean set) {
    GameRecord game = Entries.game(file.replace('~', '\n'), Hints.NONE);
    GameRecord again = Entries.game(Format.SGF.write(new Entry.Game(game, 1)), Hints.NONE);

    assertThat(game.info().openingStones()).isEqualTo(stones);
    assertThat(game.info().hasSetOpening()).isEqualTo(set);
    assertThat(again.info()).isEqualTo(game.info());
    for (Format format : List.of(Format.PSQ, Format.TEXT)) {
      GameRecord converted = Entries.game(format.write(game), Hints.NONE);
      assertThat(converted.info().openingStones()).as(format.id()).isEqualTo(stones);
      assertThat(converted.info().hasSetOpening()).as(format.id()).isEqualTo(set);
      assertThat(converted.rule()).as(format.id()).isEqualTo(game.rule());
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachOpeningThatIsPlayedHereIsKnownByItsName(Opening opening) {
    assertThat(OpeningNames.stones(opening.id())).isEqualTo(opening.stones());
  }

  @Test
  void oneGamesOpeningIsNotTakenForTheNextOnes() {
    GameRecord free = Entries.game("h8 h9", Hints.NONE);
    GameRecord swap2 = free.withInfo(GameInfo.UNKNOWN.withOpening("Swap2").withOpeningStones(3));
    String file = Format.TEXT.write(swap2) + Format.TEXT.write(free);
    List<String> openings = new ArrayList<>();

    Entries.of(new ByteArrayInputStream(file.getBytes(UTF_8)), Hints.NONE)
        .forEachRemaining(entry -> openings.add(entry.asGame().info().opening()));

    assertThat(file).startsWith("rule=standard size=15 opening=swap2-to-move-3\n");
    assertThat(openings).containsExactly("Swap2 to move 3", null);
  }

  @Test
  void anOpeningOfMoveTextThatNamesNoRuleIsKeptAndEndsTheOneBefore() {
    String file = "rule=renju opening=swap2\nh8 h9\n\nrule=renju opening=Kagetsu\nh8 h9 i9\n";
    List<String> openings = new ArrayList<>();

    Entries.of(new ByteArrayInputStream(file.getBytes(UTF_8)), Hints.NONE)
        .forEachRemaining(entry -> openings.add(entry.asGame().info().opening()));

    assertThat(openings).containsExactly("Swap2", "Kagetsu");
  }

  @Test
  void aColourThatIsChosenBeforeAnyStoneEndsTheOpening() {
    GameRecord game = Entries.game("[Black \"a\"]\n1. black -- 2. h8 -- 3. h9 1-0", Hints.NONE);

    assertThat(game.info().openingStones()).isZero();
    assertThat(game.moves()).map(move -> move.point() == null).containsExactly(false, true, false);
  }

  @Test
  void theShapesNameIsKeptBesideTheRules() {
    assertThat(Entries.game("(;RU[Soosyrv-8]ON[Kagetsu];B[hh])", Hints.NONE).info().opening())
        .isEqualTo("Kagetsu, Soosyrv-8");
  }
}
