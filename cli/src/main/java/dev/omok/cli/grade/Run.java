package dev.omok.cli.grade;

/**
 * What a program did with one input.
 *
 * @param status its exit status, which means something only if it {@link Ending#EXITED}
 */
public record Run(Ending ending, int status, String out, String err) {
  /** Whether the program stopped by itself, or why it was stopped. */
  public enum Ending {
    EXITED,
    OUT_OF_TIME,
    TOO_MUCH_OUTPUT
  }
}
