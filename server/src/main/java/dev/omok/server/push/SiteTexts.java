package dev.omok.server.push;

import static java.util.Objects.requireNonNull;

import dev.omok.server.platform.http.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The site's texts in one language: those of every page, and the set {@code notices}. */
record SiteTexts(String language, Map<String, String> texts) {
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

  /** In English, if the site does not speak the language. */
  static SiteTexts load(String language) {
    Map<String, String> texts = new HashMap<>();
    for (String file : List.of(language, "notices." + language)) {
      ClassLoader loader = SiteTexts.class.getClassLoader();
      try (InputStream in =
          loader.getResourceAsStream("META-INF/resources/texts/" + file + ".json")) {
        if (in == null && !language.equals("en")) {
          return load("en");
        }
        Json.parse(requireNonNull(in, file).readAllBytes())
            .forEachEntry((key, text) -> texts.put(key, text.asText()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new SiteTexts(language, texts);
  }

  String get(String key) {
    return requireNonNull(texts.get(key), key);
  }

  /** With each {name} filled in. */
  String get(String key, Map<String, ?> values) {
    return BLANK
        .matcher(get(key))
        .replaceAll(blank -> Matcher.quoteReplacement(String.valueOf(values.get(blank.group(1)))));
  }
}
