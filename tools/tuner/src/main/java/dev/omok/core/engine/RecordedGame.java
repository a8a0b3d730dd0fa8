package dev.omok.core.engine;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Move;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Rule;
import dev.omok.json.ReviewInputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game from a file, for measuring reviews.
 *
 * @param positions the position before each move, and the one after the last
 * @param blackScore 1, a half or 0
 */
record RecordedGame(
    String name,
    List<Position> positions,
    ReviewSettings settings,
    double blackScore,
    boolean endedInFive) {

  /** The games with a known result in some files and folders, in the order of their names. */
  static List<RecordedGame> read(List<Path> places, Rule rule) throws IOException {
    List<RecordedGame> games = new ArrayList<>();
    for (Path place : places) {
      try (Stream<Path> files = Files.walk(place)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          Entries.of(new ByteArrayInputStream(Files.readAllBytes(file)), new Hints(rule, null))
              .forEachRemaining(entry -> of(file, entry).ifPresent(games::add));
        }
      }
    }
    return games;
  }

  private static Optional<RecordedGame> of(Path file, Entry entry) {
    if (!(entry instanceof Entry.Game found)) {
      return Optional.empty();
    }
    GameRecord game = found.game();
    Replay replay = game.replay();
    boolean five = replay.reason() == Replay.Reason.FIVE;
    if (!five && (replay.reason() != Replay.Reason.UNFINISHED || game.result() == null)) {
      return Optional.empty();
    }
    Color winner = five ? replay.winner().orElseThrow() : requireNonNull(game.result()).winner();
    List<Position> positions =
        new ArrayList<>(List.of(new Position(game.setup(), game.rule(), Color.BLACK)));
    for (Move move : game.moves().subList(0, replay.ply().orElse(game.moves().size()))) {
      Board board = positions.get(positions.size() - 1).board();
      board = move.point() == null ? board : board.with(move.point(), move.color());
      positions.add(new Position(board, game.rule(), move.color().opponent()));
    }
    double score = winner == null ? 0.5 : WinningChance.seenBy(winner, 1);
    ReviewSettings settings = ReviewInputs.settings(game);
    return Optional.of(
        new RecordedGame(
            file.getFileName() + ":" + entry.line(), positions, settings, score, five));
  }
}
