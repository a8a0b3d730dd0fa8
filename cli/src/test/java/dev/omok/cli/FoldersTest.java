package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command that reads takes several files and folders. */
class FoldersTest {
  @TempDir Path folder;
  private Path games;

  @BeforeEach
  void writeGames() throws IOException {
    games = Files.createDirectories(folder.resolve("games/b")).getParent();
    Files.writeString(games.resolve("a.txt"), "Won\nh8 g8 i8 a1 j8 a15 k8 o1");
    Files.writeString(games.resolve("b/bad.sgf"), "(;B[h8])");
    Files.writeString(games.resolve("b/c.sgf"), "(;B[hh](;W[aa]C[kept])(;W[bb]))");
  }

  @Test
  void convertJoinsThemPastABadOne() {
    Outcome outcome = Outcome.of("a1", "convert", "--to", "moves", games.toString(), "-");
    assertThat(outcome.out()).isEqualTo("h8 g8 i8 a1 j8 a15 k8 o1\n\nh8 a15\n\na1\n");
    assertThat(outcome.err()).contains("bad.sgf: line 1, column 5");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void convertWritesAFileForEachAndReplacesNone() throws IOException {
    Path out = folder.resolve("out");
    Outcome.of("", "convert", "--to", "lib", "--out", out.toString(), games.toString());
    assertThat(out.resolve("b/bad.lib")).doesNotExist();
    assertThat(Outcome.of("", "convert", "--to", "sgf", out.resolve("b").toString()).out())
        .endsWith(";B[hh]\n(;W[aa]C[kept])\n(;W[bb]))\n");

    Files.writeString(out.resolve("a.lib"), "mine");
    Outcome again =
        Outcome.of("", "convert", "--to", "lib", "--out", out.toString(), games.toString());
    assertThat(again.err()).contains("a.lib exists already");
    assertThat(out.resolve("a.lib")).hasContent("mine");
  }

  @Test
  void severalPicturesNeedAFolder() {
    assertThat(Outcome.of("", "convert", "--to", "svg", games.toString()).status()).isEqualTo(2);
  }

  @Test
  void solveNamesTheFileAndLineOfEachAnswer() {
    assertThat(Outcome.of("", "solve", "--time-ms", "200", games.toString()).out().lines())
        .containsExactly(
            games.resolve("a.txt") + ":2: black wins by vcf: l8",
            games.resolve("b/c.sgf") + ":1: unknown: no forced win was found for black");
  }

  @Test
  void checkEndsWithTotalsOnATerminalOnly() {
    String totals =
        "4 checked: 0 won by black, 1 won by white, 2 with no winner, 1 unreadable; 1 with warnings\n";
    assertThat(Outcome.onTerminal("2 2 2 2 2", "check", games.toString(), "-").err())
        .endsWith(totals);
    assertThat(Outcome.of("2 2 2 2 2", "check", games.toString(), "-").err())
        .doesNotContain("checked");
  }
}
