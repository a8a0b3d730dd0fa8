package dev.omok.cli.grade;

/** How a program did on a test set. */
public sealed interface Grade {
  /** How many boards it was given, up to and including the first that it failed. */
  int boards();

  record Passed(int boards) implements Grade {}

  /**
   * @param failure on the shrunk board
   */
  record Failed(int boards, Failure failure) implements Grade {}

  record NotStarted(String cause) implements Grade {
    @Override
    public int boards() {
      return 0;
    }
  }
}
