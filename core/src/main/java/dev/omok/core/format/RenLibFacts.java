package dev.omok.core.format;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A library's rule and result. RenLib has no field for them, so they are the last line of the empty
 * board's comment, such as "Rule: standard. Result: black wins on time.", where it shows them.
 */
record RenLibFacts(Rule rule, @Nullable Result result) {
  /** What a library means that has no such line. */
  static final RenLibFacts USUAL = new RenLibFacts(Rule.RENJU, null);

  private static final Pattern LINE =
      Pattern.compile("(?:^|[\\n\\x08])Rule: ([a-z-]++)\\.(?: Result: ([a-z ]++)\\.)?\\s*+\\z");

  /** Null unless the comment ends with such a line. */
  static @Nullable RenLibFacts in(String comment) {
    Matcher line = LINE.matcher(comment);
    if (!line.find()) {
      return null;
    }
    Rule rule = Named.find(Rule.class, line.group(1)).orElse(null);
    Result result = line.group(2) == null ? null : Result.ofWords(line.group(2));
    return rule == null || (line.group(2) != null && result == null)
        ? null
        : new RenLibFacts(rule, result);
  }

  /** The rest of a comment that has such a line. */
  static String removedFrom(String comment) {
    return LINE.matcher(comment).replaceFirst("");
  }

  String addedTo(String comment) {
    if (equals(USUAL) && in(comment) == null) {
      return comment;
    }
    String line =
        "Rule: " + rule.id() + "." + (result == null ? "" : " Result: " + result.inWords() + ".");
    if (comment.isEmpty()) {
      return line;
    }
    return comment + (comment.indexOf(RenLib.END_OF_TITLE) < 0 ? RenLib.END_OF_TITLE : '\n') + line;
  }
}
