package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Warning;
import java.nio.charset.Charset;

/** The place where an input's bytes were not text in the charset that it was read in. */
public record Undecoded(Charset charset, int line) {
  static final String ADVICE = "Name the file's charset with --charset, or charset= in a request.";

  /** A board or game with a warning of this, or an error with this as its likely cause. */
  public Entry explain(Entry entry) {
    if (entry instanceof Entry.Unreadable unreadable) {
      return new Entry.Unreadable(explain(unreadable.error()));
    }
    Provenance warned =
        entry.provenance().with(new Warning(Code.WRONG_CHARSET.id(), fault() + " " + ADVICE));
    if (entry instanceof Entry.Game game) {
      return new Entry.Game(game.game(), game.line(), warned, game.tree());
    }
    Entry.Position position = entry.asPosition();
    return new Entry.Position(position.board(), position.rule(), position.line(), warned);
  }

  private FormatException explain(FormatException error) {
    return switch (error.code()) {
      case NOT_TEXT, OVER_LIMIT, UNSUPPORTED_FORMAT, WRONG_CHARSET -> error;
      case NO_BOARD -> new FormatException(Code.WRONG_CHARSET, fault() + " " + ADVICE, line, 1);
      default ->
          new FormatException(
              Code.WRONG_CHARSET,
              error.detail() + " " + fault() + " " + ADVICE,
              error.line(),
              error.column());
    };
  }

  private String fault() {
    return "Some text" + (line > 1 ? " in line " + line : "") + " is not " + charset.name() + ".";
  }

  /** Whether {@link #explain} has warned of this entry. */
  static boolean isIn(Entry entry) {
    return entry.provenance().warnings().stream()
        .anyMatch(warning -> warning.code().equals(Code.WRONG_CHARSET.id()));
  }
}
