package dev.omok.server.platform.site;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a chat shows of a link.
 *
 * @param picture the path of a PNG of 1200 by 630
 */
public record Preview(String title, String description, String picture) {
  /** Chats show no more than about this many characters. */
  private static final int LONGEST = 200;

  public Preview {
    description = description.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    if (description.codePointCount(0, description.length()) > LONGEST) {
      description = description.substring(0, description.offsetByCodePoints(0, LONGEST - 1)) + "…";
    }
  }

  /** Several facts as one line, without any that is empty. */
  public static String facts(String... facts) {
    return Stream.of(facts).filter(fact -> !fact.isBlank()).collect(Collectors.joining(" · "));
  }
}
