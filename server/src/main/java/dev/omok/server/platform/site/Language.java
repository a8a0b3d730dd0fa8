package dev.omok.server.platform.site;

import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;

/**
 * A language of the site, which has a file in the web module's {@code texts} for each set.
 *
 * @param rule what its speakers mostly play, and so what a first visit starts on
 */
record Language(String tag, Rule rule) {
  /** The only list of them. The first is for visitors who read none. */
  static final List<Language> ALL =
      List.of(
          new Language("en", Rule.STANDARD),
          new Language("ko", Rule.OMOK),
          new Language("zh", Rule.FREESTYLE),
          new Language("ja", Rule.RENJU),
          new Language("vi", Rule.CARO),
          new Language("ru", Rule.RENJU));

  static Optional<Language> of(String tag) {
    return ALL.stream().filter(language -> language.tag.equals(tag)).findAny();
  }
}
