package dev.omok.server.puzzle;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;

/**
 * A puzzle as it is set.
 *
 * @param gameId the caller's own game that it is from
 */
record PuzzleJson(
    String id,
    int size,
    Rule rule,
    List<Point> moves,
    Color turn,
    Puzzle.Goal goal,
    List<Theme> themes,
    int rating,
    Optional<String> gameId) {
  /** An unlisted game is kept private by its id, so only its player is told that. */
  static PuzzleJson of(Puzzle puzzle, Optional<String> caller) {
    Optional<String> game =
        puzzle
            .origin()
            .filter(origin -> caller.equals(Optional.of(origin.player())))
            .map(Puzzle.Origin::game);
    List<Point> moves = puzzle.stones();
    return new PuzzleJson(
        puzzle.id(),
        puzzle.size(),
        puzzle.rule(),
        moves,
        moves.size() % 2 == 0 ? Color.BLACK : Color.WHITE,
        puzzle.goal(),
        puzzle.themes(),
        puzzle.rating(),
        game);
  }
}
