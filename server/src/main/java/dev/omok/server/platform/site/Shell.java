package dev.omok.server.platform.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The HTML of a page, which is a template in {@code templates/site} filled in.
 *
 * @param imports every module that the page's script needs
 */
record Shell(Page page, List<String> imports) {
  /** The one page that is made for a frame on another site. */
  private static final String EMBED = "embed";

  /** A preview with the absolute addresses that Open Graph wants. */
  record Tags(String title, String description, String url, String image) {}

  /** What a page says before its script has fetched any texts. */
  record Words(
      String language,
      String languages,
      String title,
      String description,
      String script,
      String reload,
      String outdated) {}

  @CheckedTemplate(basePath = "site")
  static final class Templates {
    private Templates() {}

    static native TemplateInstance shell(
        Page page, Words words, String texts, List<String> imports, @Nullable Tags tags);

    static native TemplateInstance embed(
        Page page, Words words, String texts, List<String> imports);
  }

  static Shell of(Page page) {
    return new Shell(page, Imports.of(page.script()));
  }

  String html(Texts in, @Nullable Tags tags) {
    Words words =
        new Words(
            in.language(),
            languages(),
            in.get("page." + page.name()),
            in.optional("page." + page.name() + ".about"),
            in.get("shell.script"),
            in.get("shell.reload"),
            in.get("shell.outdated"));
    String texts = String.join(" ", page.texts());
    return (page.name().equals(EMBED)
            ? Templates.embed(page, words, texts, imports)
            : Templates.shell(page, words, texts, imports, tags))
        .render();
  }

  /** What a script must know of every language without fetching it, as JSON. */
  private static String languages() {
    JsonObject all = new JsonObject();
    for (Language each : Language.ALL) {
      String guest = Texts.in(each.tag()).get("account.guest");
      all.put(each.tag(), JsonObject.of("rule", each.rule().id(), "guest", guest));
    }
    return all.encode();
  }
}
