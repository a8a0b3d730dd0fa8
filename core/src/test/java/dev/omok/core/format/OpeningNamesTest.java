package dev.omok.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
          [Black "a"]~1. h8 -- 2. h9 -- 3. i9 white 4. -- j9 1-0               | 5 | false
          [Black "a"]~1. h8 h9 2. i9 j9 1-0                                    | 0 | false
          [Rule "Taraguchi-10"]~1. h8 h9 1-0                                   | 5 | false
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0~7,9,0~7,7,1500~6,6,0           | 3 | true
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,700~7,9,0~7,7,1500               | 0 | false
          Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0                                | 0 | false
          """)
  void aRecordTellsWhichStonesWereNotFreeAndStillDoesAsSgf(String file, int stones, boolean set) {
    GameRecord game = Entries.game(file.replace('~', '\n'), Hints.NONE);
    GameRecord again = Entries.game(Format.SGF.write(new Entry.Game(game, 1)), Hints.NONE);

    assertThat(game.info().openingStones()).isEqualTo(stones);
    assertThat(game.info().hasSetOpening()).isEqualTo(set);
    assertThat(again.info()).isEqualTo(game.info());
  }

  @Test
  void theShapesNameIsKeptBesideTheRules() {
    assertThat(Entries.game("(;RU[Soosyrv-8]ON[Kagetsu];B[hh])", Hints.NONE).info().opening())
        .isEqualTo("Kagetsu, Soosyrv-8");
  }
}
