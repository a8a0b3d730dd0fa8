package dev.omok.server.platform.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.ibm.icu.text.PluralRules;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Refusal;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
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
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)[|}]");
  private static final Pattern PLURAL = Pattern.compile("\\{\\w+(\\|[^}]*)}");
  private static final Pattern FORM = Pattern.compile("\\|(\\w*):?");
  private static final Pattern NAMED = Pattern.compile("\\bt\\(\\s*\"([^\"]+)\"");
  private static final Pattern ON_DEMAND =
      Pattern.compile("import\\(\"([^\"]+)\"\\)(?:, addTexts\\(\"(\\w+)\"\\))?");
  private static final Pattern OWN_SET = Pattern.compile("await addTexts\\(\"(\\w+)\"\\)");
  private static final Path WEB = Path.of("../web/src/main/resources/META-INF/resources");

  @ParameterizedTest
  @MethodSource("englishFiles")
  void everyTextIsInEveryLanguageWithTheSameBlanksAndAllPluralForms(String file)
      throws IOException {
    Map<String, String> english = texts(file);
    for (Language language : Language.ALL) {
      String name = file.replaceFirst("en$", language.tag());
      Map<String, String> translated = texts(name);
      Set<String> forms =
          PluralRules.forLocale(Locale.forLanguageTag(language.tag())).getKeywords();

      assertThat(translated.keySet()).as(name).hasSameElementsAs(english.keySet());
      translated.forEach(
          (key, text) -> {
            String place = name + " " + key;
            assertThat(text).as(place).isNotBlank();
            assertThat(Set.copyOf(matches(PLACEHOLDER, text)))
                .as(place)
                .isEqualTo(Set.copyOf(matches(PLACEHOLDER, english.get(key))));
            for (String plural : matches(PLURAL, text)) {
              assertThat(key)
                  .as("the server has no plurals: " + place)
                  .doesNotMatch(
                      "(notice|preview|page|reason)\\..*|clock.(days|seconds)|cup.(players|round.*)");
              assertThat(matches(FORM, plural)).as(place).hasSameElementsAs(forms);
            }
          });
    }
  }

  @ParameterizedTest
  @MethodSource("englishFiles")
  void noKoreanTextIsLeftInEnglish(String file) throws IOException {
    texts(file.replaceFirst("en$", "ko"))
        .forEach(
            (key, text) -> assertThat(text).as(key).containsPattern("\\p{IsHangul}|^[A-Z\\d-]+$"));
  }

  @Test
  void theScriptsNameTheirTextsInTheWayThatIsChecked() throws IOException {
    assertThat(findIn(WEB + "/js", ".js", NAMED.pattern()))
        .hasSizeGreaterThan(allKeys().size() / 3);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyTextThatAScriptNamesIsOneThatItsPageLoads(Page page) throws IOException {
    assertTextsAreLoaded(page.script(), page.texts(), new HashSet<>());
  }

  /** Checks a module, all that it imports, and what they load on demand along with its texts. */
  private static void assertTextsAreLoaded(String entry, List<String> sets, Set<String> checked)
      throws IOException {
    List<String> modules = with(Imports.of(entry), entry).stream().filter(checked::add).toList();
    for (String module : modules) {
      String code = new String(StaticFile.bytesAt(module).orElseThrow(), UTF_8);
      Map<String, String> loaded = texts("en");
      for (String set : Stream.concat(sets.stream(), matches(OWN_SET, code).stream()).toList()) {
        loaded.putAll(texts(set + ".en"));
      }
      assertThat(matches(NAMED, code)).as(module).allMatch(loaded::containsKey);
      for (MatchResult later :
          ON_DEMAND.matcher(code.replaceAll("(?s)/\\*\\*.*?\\*/", "")).results().toList()) {
        String path = URI.create(module).resolve(later.group(1)).getPath();
        assertTextsAreLoaded(
            path, later.group(2) == null ? sets : with(sets, later.group(2)), checked);
      }
    }
  }

  @Test
  void everyCodeOfTheServerHasAText() throws IOException {
    String made =
        "(?:new (?:Problem|Refused)\\([^,\"]+,|new Warning\\(|Refused\\.(?:invalid|unauthenticated|forbidden|conflict|overLimit)\\((?=\\s*\"[a-z-]+\",))\\s*\"([a-z-]+)\"";
    List<String> codes = findIn("src/main", ".java", made);
    codes.addAll(findIn("../core/src/main", ".java", made));
    assertThat(codes).contains("busy", "not-square");
    codes.addAll(ids(Refusal.values()));
    codes.addAll(ids(FormatException.Code.values()));

    assertTexts("code.", codes);
  }

  @Test
  void everyRuleOpeningFoulAndEndingHasAText() throws IOException {
    assertTexts("rule.", ids(Rule.values()));
    assertTexts("opening.", ids(Opening.values()));
    assertTexts("foul.", ids(Forbidden.Kind.values()));
    assertTexts("reason.", ids(Result.Reason.values()));
  }

  static List<String> englishFiles() throws IOException {
    try (Stream<Path> files = Files.list(WEB.resolve("texts"))) {
      return files
          .map(file -> file.getFileName().toString().replaceFirst("[a-z]+\\.json$", "en"))
          .distinct()
          .toList();
    }
  }

  private static Set<String> allKeys() throws IOException {
    Set<String> keys = new HashSet<>();
    for (String file : englishFiles()) {
      keys.addAll(texts(file).keySet());
    }
    return keys;
  }

  static Stream<Page> pages() {
    return Stream.concat(Page.PUBLIC.stream(), Stream.of(Page.ADMIN, Page.NOT_FOUND));
  }

  private static List<String> with(List<String> list, String last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  private static void assertTexts(String prefix, List<String> names) throws IOException {
    Set<String> keys = allKeys();
    assertThat(names.stream().map(name -> prefix + name).filter(key -> !keys.contains(key)))
        .as("keys to add to the web module's texts, in every language")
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
