package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command, flag and named value of version 0.1.0. Scripts use them, so no row may go. */
class ReleasedCommandsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --rule freestyle                      | XXXXXX                          | 1 1
      --rule freestyle check                | XXXXXX                          | black wins
      check -                               | h8                              | 15x15
      check --rule renju --size 9           | e5                              | renju, 9x9
      check --json                          | h8                              | "file":"-"
      convert --to sgf --rule renju -       | h8                              | RU[
      convert --to psq --size 9             | e5                              | Piskvorky 9x9
      convert --to moves --game 2           | (;B[hh])(;B[aa])                | a15
      convert --to grid --size 5            | c3                              | 0 0 1 0 0
      convert --to svg                      | h8                              | </svg>
      solve --rule renju --size 19 -        | h8 a1 i8 a3 j8 a5               | black wins
      solve --turn white --time-ms 60000    | a1 h8 a4 i8 a7 j8               | white wins
      solve --missed --json                 | h8 g8 i8 a1 j8 a15 k8 o1 o15 l8 | "missed":[
      engine --level 1 --rule omok --seed 1 | START 15                        | OK
      """)
  void aReleasedCommandLineStillWorks(String line, String input, String part) {
    Outcome outcome = Outcome.of(input + "\n", line.split(" "));

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains(part);
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "freestyle", "renju", "omok", "caro"})
  void aReleasedRuleKeepsItsName(String rule) {
    assertThat(Outcome.of("OOOOO\n", "--rule", rule).out()).isEqualTo("2\n1 1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "check", "convert", "solve", "engine", "serve"})
  void aReleasedCommandHasItsHelpAndTheVersion(String command) {
    for (String flag : new String[] {"-h", "--help"}) {
      assertThat(run(command, flag)).startsWith("Usage: omok " + command);
    }
    for (String flag : new String[] {"-V", "--version"}) {
      assertThat(run(command, flag)).matches("omok \\d\\S+\\s*");
    }
  }

  private static String run(String command, String flag) {
    return Outcome.of("", (command + " " + flag).strip().split(" ")).out();
  }
}
