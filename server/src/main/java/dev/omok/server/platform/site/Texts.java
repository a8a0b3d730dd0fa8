package dev.omok.server.platform.site;

import static java.util.Objects.requireNonNull;

import dev.omok.server.platform.http.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The site's own texts in one language, for what the server writes into a page. */
public final class Texts {
  private static final List<String> SETS = List.of("", "tournament.", "preview.");
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

  private final Map<String, String> texts;

  private Texts(Map<String, String> texts) {
    this.texts = texts;
  }

  /** Null unless the site has this language. */
  static @Nullable Texts read(String language) {
    Map<String, String> texts = new HashMap<>();
    for (String set : SETS) {
      byte[] file = StaticFile.bytesAt("/texts/" + set + language + ".json").orElse(null);
      if (file == null) {
        return null;
      }
      Json.parse(file).forEachEntry((key, text) -> texts.put(key, text.asText()));
    }
    return new Texts(texts);
  }

  public String get(String key) {
    return requireNonNull(texts.get(key), key);
  }

  /** A player's name, which is empty once they have been erased. */
  public String name(String name) {
    return name.isEmpty() ? get("player.anonymous") : name;
  }

  /** The text with each {name} in it filled in. */
  public String get(String key, Map<String, ?> values) {
    return BLANK
        .matcher(get(key))
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(requireNonNull(values.get(blank.group(1))).toString()));
  }
}
