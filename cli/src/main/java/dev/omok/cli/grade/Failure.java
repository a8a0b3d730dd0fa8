package dev.omok.cli.grade;

import dev.omok.core.board.Board;
import dev.omok.core.board.Named;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/** A board that a program did not answer rightly, with the right answer and what it did instead. */
public record Failure(Kind kind, Board board, String expected, Run run) {
  /** The ways to fail, as an online judge tells them apart. */
  public enum Kind implements Named {
    WRONG_ANSWER,
    CRASH,
    TIMEOUT,
    ENDLESS_OUTPUT
  }

  /** Empty if the program exited with 0 and printed the expected tokens, however it spaced them. */
  static Optional<Failure> of(Board board, String expected, Run run) {
    Kind kind =
        switch (run.ending()) {
          case EXITED -> run.status() == 0 ? Kind.WRONG_ANSWER : Kind.CRASH;
          case OUT_OF_TIME -> Kind.TIMEOUT;
          case TOO_MUCH_OUTPUT -> Kind.ENDLESS_OUTPUT;
        };
    return kind == Kind.WRONG_ANSWER && tokens(run.out()).equals(tokens(expected))
        ? Optional.empty()
        : Optional.of(new Failure(kind, board, expected, run));
  }

  public int stones() {
    return board.rows() * board.cols() - board.freePoints();
  }

  private static List<Object> tokens(String text) {
    return Collections.list(new StringTokenizer(text));
  }
}
