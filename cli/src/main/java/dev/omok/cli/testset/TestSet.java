package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.JudgeText;
import dev.omok.core.rules.Rule;
import java.util.stream.Stream;

/**
 * Boards with one right answer each: the designed ones, and then random ones. A smaller count gives
 * the first boards of a larger one, and the seed changes only the random ones.
 */
public record TestSet(Rule rule, int size, long seed, int count) {
  /** Room for every designed board and some random ones, under any rule and at any size. */
  public static final int DEFAULT_COUNT = 600;

  public Stream<Board> boards() {
    RandomBoards random = new RandomBoards(rule, size, seed);
    return Stream.concat(
            new DesignedBoards(rule, size).all().stream(), Stream.generate(random::next))
        .limit(count);
  }

  /** What a judge reads: rows of 0, 1 and 2. */
  public String input(Board board) {
    return Format.GRID.write(new Entry.Position(board, rule, 1));
  }

  /** What a right judge prints. */
  public String answer(Board board) {
    return JudgeText.of(rule.judge(board));
  }

  /** With two winning lines, a right judge could name either. */
  public static boolean hasOneAnswer(Board board, Rule rule) {
    return rule.judge(board).lines().size() <= 1;
  }
}
