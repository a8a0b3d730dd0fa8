package dev.omok.server.platform.site;

import static java.util.Objects.requireNonNull;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import io.vertx.ext.web.LanguageHeader;
import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The site's own texts in one language, for what the server words itself: pages, previews and
 * notifications. It knows no plural forms, so these texts are worded to need none.
 */
public final class Texts {
  private static final List<String> SETS = List.of("", "tournament.", "preview.", "notices.");
  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
  private static final Map<Language, Texts> READ = new ConcurrentHashMap<>();

  private final String language;
  private final Map<String, String> texts = new HashMap<>();

  private Texts(Language language) {
    this.language = language.tag();
    for (String set : SETS) {
      byte[] file = StaticFile.bytesAt("/texts/" + set + language.tag() + ".json").orElseThrow();
      Json.parse(file).forEachEntry((key, text) -> texts.put(key, text.asText()));
    }
  }

  /** In English, if the site does not speak the language. */
  public static Texts in(String tag) {
    return READ.computeIfAbsent(Language.of(tag).orElse(Language.ALL.get(0)), Texts::new);
  }

  /** In the first language of the request's Accept-Language that the site speaks. */
  public static Texts askedBy(RoutingContext request) {
    return in(request.acceptableLanguages());
  }

  public static Texts askedBy(Exchange exchange) {
    return in(exchange.acceptedLanguages());
  }

  private static Texts in(List<LanguageHeader> accepted) {
    return in(
        accepted.stream()
            .map(wanted -> String.valueOf(wanted.tag()))
            .filter(tag -> Language.of(tag).isPresent())
            .findFirst()
            .orElse(""));
  }

  public String language() {
    return language;
  }

  public String get(String key) {
    return requireNonNull(texts.get(key), key);
  }

  /** Empty if there is no such text. */
  String optional(String key) {
    return texts.getOrDefault(key, "");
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
