package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing found in an input: a board, a game, or the error that stands in the place of one. Two
 * boards or games are equal whatever their {@link Provenance} and their variations.
 */
public sealed interface Entry {
  /** The line where it starts, from 1. */
  int line();

  /** How it was read. An error has no warnings. */
  default Provenance provenance() {
    return Provenance.STATED;
  }

  /** A board, with the rule to judge it by. */
  record Position(Board board, Rule rule, int line, Provenance provenance) implements Entry {
    public Position(Board board, Rule rule, int line) {
      this(board, rule, line, Provenance.STATED);
    }

    /** A board under the caller's rule, or else the one that its input states. */
    public static Position of(Board board, Hints hints, @Nullable Rule stated, int line) {
      return new Position(
          board, hints.ruleOr(stated), line, Provenance.of(hints, stated != null, true));
    }

    /** The rule's verdict, with the reader's warnings first. */
    public Verdict judge() {
      Verdict verdict = rule.judge(board);
      if (provenance.warnings().isEmpty()) {
        return verdict;
      }
      return new Verdict(
          verdict.lines(),
          verdict.overlines(),
          verdict.blocked(),
          verdict.forbidden(),
          provenance.before(verdict.warnings()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position position
          && board.equals(position.board)
          && rule == position.rule
          && line == position.line;
    }

    @Override
    public int hashCode() {
      return Objects.hash(board, rule, line);
    }
  }

  /**
   * A game, not yet replayed.
   *
   * @param tree the game with its variations and comments; null if its format has none, or if only
   *     main lines were asked for
   */
  record Game(GameRecord game, int line, Provenance provenance, @Nullable GameTree tree)
      implements Entry {
    public Game(GameRecord game, int line) {
      this(game, line, Provenance.STATED, null);
    }

    public Game(GameTree tree, int line) {
      this(tree.mainLine(), line, Provenance.STATED, tree);
    }

    /** The game's replay, with the reader's warnings first. */
    public Replay replay() {
      Replay replay = game.replay();
      return new Replay(
          game,
          replay.board(),
          replay.winner(),
          replay.reason(),
          replay.ply(),
          replay.line(),
          provenance.before(replay.warnings()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Game found && game.equals(found.game) && line == found.line;
    }

    @Override
    public int hashCode() {
      return Objects.hash(game, line);
    }
  }

  /** A board or game that could not be read. Reading goes on after it. */
  record Unreadable(FormatException error) implements Entry {
    @Override
    public int line() {
      return error.line();
    }
  }

  /**
   * This entry as a board.
   *
   * @throws FormatException if it is a game or is unreadable
   */
  default Position asPosition() {
    if (this instanceof Position position) {
      return position;
    }
    throw mismatch(Code.NO_BOARD, "This is a game record, not a board; check it as a record.");
  }

  /**
   * This entry as a game.
   *
   * @throws FormatException if it is a board or is unreadable
   */
  default GameRecord asGame() {
    if (this instanceof Game found) {
      return found.game();
    }
    throw mismatch(Code.NO_GAME, "This is a board, not a game record; check it as a board.");
  }

  /**
   * This entry as a tree, which for most formats is one line of moves.
   *
   * @throws FormatException if it is a board or is unreadable
   */
  default GameTree asTree() {
    GameTree tree = this instanceof Game found ? found.tree() : null;
    return tree != null ? tree : GameTree.of(asGame());
  }

  private FormatException mismatch(Code code, String detail) {
    return this instanceof Unreadable unreadable
        ? unreadable.error()
        : new FormatException(code, detail, line(), 1);
  }
}
