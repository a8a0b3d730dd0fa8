package dev.omok.server.puzzle;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/**
 * The kind of puzzle that is wanted next.
 *
 * @param defending whether defending puzzles may come among the wins, if no theme is named
 * @param skipped a puzzle not to give
 */
public record PuzzleQuery(
    @QueryParam("rule") @Nullable Rule rule,
    @QueryParam("theme") @Nullable Theme theme,
    @QueryParam("difficulty") @DefaultValue("normal") Difficulty difficulty,
    @QueryParam("defending") @DefaultValue("false") boolean defending,
    @QueryParam("skip") @DefaultValue("") String skipped) {

  /** How far from the player's own rating. At 300 points, the favourite wins 85% of games. */
  public enum Difficulty implements Named {
    EASY(-300),
    NORMAL(0),
    HARD(300);

    final int offset;

    Difficulty(int offset) {
      this.offset = offset;
    }
  }

  boolean admits(Puzzle puzzle) {
    return (rule == null || puzzle.rule() == rule)
        && (theme == null
            ? defending || puzzle.goal() == Puzzle.Goal.WIN
            : puzzle.themes().contains(theme));
  }
}
