package dev.omok.cli;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.OpeningBook;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code omok convert --merge}. */
final class MergeOptions {
  @Option(
      names = "--merge",
      required = true,
      description = "Fold all games and libraries into one tree, with each move's count and score.")
  boolean merge;

  @Option(names = "--depth", paramLabel = "N", description = "Merge only the first N moves.")
  private int depth = Integer.MAX_VALUE;

  @Option(
      names = "--min-games",
      paramLabel = "N",
      description = "Leave out the moves that fewer games played. Default: 1.")
  int leastGames = 1;

  @Option(names = "--player", paramLabel = "NAME", description = "Merge only this player's games.")
  private @Nullable String player;

  @Option(
      names = "--color",
      paramLabel = "COLOR",
      description = "Only those in which that player has black, or white.")
  private @Nullable Color color;

  OpeningBook newBook() {
    return new OpeningBook(
        depth, game -> player == null || plays(game, Color.BLACK) || plays(game, Color.WHITE));
  }

  /** What is wrong with these options, if anything. */
  Optional<String> fault() {
    if (depth < 1 || leastGames < 1) {
      return Optional.of("--depth and --min-games count from 1");
    }
    return color != null && player == null
        ? Optional.of("--color needs --player")
        : Optional.empty();
  }

  private boolean plays(GameRecord game, Color side) {
    String name = side == Color.BLACK ? game.names().black() : game.names().white();
    return color != side.opponent() && requireNonNull(player).strip().equalsIgnoreCase(name);
  }
}
