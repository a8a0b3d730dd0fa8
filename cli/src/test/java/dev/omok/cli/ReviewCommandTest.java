package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.format.Entries;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Hints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
  /** A short game, set up so that only its last moves are searched. */
  private static final String GAME =
      "(;SZ[15]PB[Kim]AB[hh][ih][jh]AW[hg][ig];W[ao];B[kh];W[gh];B[lh])";

  @Test
  void theLosingMoveIsNamedInThePlayersWords() {
    Outcome outcome = Outcome.of(GAME, "review");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .startsWith("-:1: White lost the game with move 1, a1.\n")
        .contains("1. White a1: A blunder. This allowed an open four: ", "Better was ");
    assertThat(Outcome.of(GAME, "review", "--json").out())
        .contains("\"lostAt\":1", "\"complete\":true");
  }

  @Test
  void aFolderBecomesAnnotatedSgfWithTheSameGames(@TempDir Path folder) throws IOException {
    Path games = Files.createDirectory(folder.resolve("games"));
    Files.writeString(games.resolve("one.sgf"), GAME);
    Files.writeString(games.resolve("two.txt"), "1 0\n0 2\n");

    Outcome outcome =
        Outcome.of("", "review", games.toString(), "--out", folder.resolve("out").toString());

    assertThat(outcome.err()).contains("two.txt", "not a game record");
    assertThat(folder.resolve("out/two.sgf")).doesNotExist();
    String sgf = Files.readString(folder.resolve("out/one.sgf"));
    GameTree tree = Entries.all(sgf, Hints.NONE).get(0).asTree();
    assertThat(sgf).contains("BM[2]");
    assertThat(tree.mainLine()).isEqualTo(Entries.game(GAME, Hints.NONE));
    List<GameTree.Node> choices = tree.root().children();
    assertThat(choices).map(GameTree.Node::comment).element(1).isEqualTo("Better.");
    assertThat(choices.get(0).children().get(1).comment()).isEqualTo("The proof of the win.");
  }

  @Test
  void theInputsCommentsVariationsAndLastMoveAreKept() {
    String study =
        GAME.replace(";W[ao]", "C[Club night](;W[ao]C[Why?]").replace("W[gh]", "W[hh]")
            + "(;W[bb]C[Or this]))";
    assertThat(Outcome.of(study, "review", "--sgf").out())
        .contains(
            "C[Club night\nWhite lost",
            "C[Why?\nA blunder",
            "(;W[bb]C[Or this])",
            ";W[hh]",
            "C[Better.]");
  }

  @Test
  void aGameThatEndsOnAStoneIsReviewedUpToThere() {
    assertThat(Outcome.of(GAME.replace("W[gh]", "W[hh]"), "review").out())
        .contains(
            "White lost the game with move 3, which is on a stone", "1. White a1: A blunder.");
  }

  @Test
  void aRecordsOwnOpeningRuleKeepsItsStonesUnmarkedUnlessAnotherIsGiven() {
    String game = "(;ON[Swap2];B[aa];W[hh])";

    assertThat(Outcome.of(game, "review").out()).doesNotContain("Black a15");
    assertThat(Outcome.of(game, "review", "--opening", "free").out()).contains("Black a15");
  }

  @Test
  void aCountOfOpeningStonesOutranksTheOpeningsName() {
    String game = "(;B[aa];W[hh])";

    assertThat(Outcome.of(game, "review", "--opening", "free", "--opening-stones", "1").out())
        .isNotEmpty()
        .doesNotContain("Black a15");
    assertThat(Outcome.of(game, "review", "--opening", "swap2", "--opening-stones", "0").out())
        .contains("Black a15");
    assertThat(Outcome.of(game, "review", "--opening-stones", "-1").err()).contains("0 or more");
  }

  @Test
  void aGamesReviewDoesNotDependOnTheGamesBeforeIt() {
    String game = "(;B[hm];W[eh];B[mk])";

    List<String> reviews =
        Outcome.of(game + game, "review", "--json", "--time-ms", "600000").out().lines().toList();

    assertThat(reviews).hasSize(2);
    assertThat(reviews.get(1)).contains("\"complete\":true").isEqualTo(reviews.get(0));
  }

  @Test
  void aForbiddenMoveLosesTheGame() {
    String game = "(;SZ[15]RU[Renju]AB[fh][gh][hg][hf]AW[gg][ff][ig][ie];B[hh])";
    assertThat(Outcome.of(game, "review", "--opening", "pro").out())
        .contains("Black lost the game with move 1, h8.", "a forbidden double-three");
  }
}
