package dev.omok.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Refusal;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The site's texts are in the web module, under texts: those that all pages share, and a page's
 * own.
 */
class TextsTest {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
  private static final List<String> WITH_OWN_TEXTS =
      List.of(
          "account",
          "admin",
          "analysis",
          "check",
          "game-review",
          "inbox",
          "pairing",
          "players",
          "privacy",
          "profile",
          "puzzles",
          "renju",
          "safety",
          "start",
          "study",
          "tournament");

  private final Map<String, String> english = new HashMap<>();
  private final Map<String, String> korean = new HashMap<>();

  TextsTest() throws IOException {
    english.putAll(texts("en"));
    korean.putAll(texts("ko"));
    for (String folder : WITH_OWN_TEXTS) {
      english.putAll(texts(folder + ".en"));
      korean.putAll(texts(folder + ".ko"));
    }
  }

  @Test
  void everyTextIsInBothLanguagesWithTheSameBlanks() {
    assertThat(korean.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
    english.forEach(
        (key, text) -> {
          assertThat(text).as(key).isNotBlank();
          assertThat(matches(PLACEHOLDER, korean.get(key)))
              .as(key)
              .hasSameElementsAs(matches(PLACEHOLDER, text));
        });
  }

  @Test
  void noKoreanTextIsLeftInEnglish() {
    korean.forEach(
        (key, text) -> assertThat(text).as(key).containsPattern("\\p{IsHangul}|^[A-Z\\d-]+$"));
  }

  @ParameterizedTest
  @MethodSource("folders")
  void everyTextThatAScriptNamesIsOneThatItsPagesLoad(String folder) throws IOException {
    Map<String, String> loaded = texts("en");
    if (WITH_OWN_TEXTS.contains(folder)) {
      loaded.putAll(texts(folder + ".en"));
    }

    List<String> named =
        findIn(
            "../web/src/main/resources/META-INF/resources/js/" + folder,
            ".js",
            "\\bt\\(\\s*\"([^\"]+)\"");

    assertThat(named).isNotEmpty().isSubsetOf(loaded.keySet());
  }

  @Test
  void everyCodeOfTheServerHasAText() throws IOException {
    String made = "new (?:Problem\\([^,\"]+,|Warning\\()\\s*\"([a-z-]+)\"";
    List<String> codes = findIn("src/main", ".java", made);
    codes.addAll(findIn("../core/src/main", ".java", made));
    assertThat(codes).contains("busy", "not-square");
    codes.addAll(ids(Refusal.values()));
    codes.addAll(ids(FormatException.Code.values()));

    assertTexts("code.", codes);
  }

  @Test
  void everyRuleOpeningFoulAndEndingHasAText() {
    assertTexts("rule.", ids(Rule.values()));
    assertTexts("opening.", ids(Opening.values()));
    assertTexts("foul.", ids(Forbidden.Kind.values()));
    assertTexts("reason.", ids(Result.Reason.values()));
  }

  static Stream<String> folders() {
    return Stream.concat(Stream.of("site", "board", "review", "game"), WITH_OWN_TEXTS.stream());
  }

  private void assertTexts(String prefix, List<String> names) {
    assertThat(names.stream().map(name -> prefix + name).filter(key -> !english.containsKey(key)))
        .as("keys to add to the web module's texts/en.json and texts/ko.json")
        .isEmpty();
  }

  private static List<String> ids(Named[] values) {
    return Stream.of(values).map(Named::id).toList();
  }

  private static List<String> findIn(String folder, String ending, String regex)
      throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path file : files.filter(path -> path.toString().endsWith(ending)).toList()) {
        found.addAll(matches(Pattern.compile(regex), Files.readString(file)));
      }
    }
    return found;
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static Map<String, String> texts(String file) throws IOException {
    String name = "/META-INF/resources/texts/" + file + ".json";
    try (InputStream in = TextsTest.class.getResourceAsStream(name)) {
      return new ObjectMapper().readValue(in, new TypeReference<>() {});
    }
  }
}
