package dev.omok.server.platform.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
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

  @CheckedTemplate(basePath = "site")
  static final class Templates {
    private Templates() {}

    static native TemplateInstance shell(
        Page page, String texts, List<String> imports, @Nullable Tags tags);

    static native TemplateInstance embed(Page page, String texts, List<String> imports);
  }

  static Shell of(Page page) {
    return new Shell(page, Imports.of(page.script()));
  }

  String html(@Nullable Tags tags) {
    String texts = String.join(" ", page.texts());
    return (page.name().equals(EMBED)
            ? Templates.embed(page, texts, imports)
            : Templates.shell(page, texts, imports, tags))
        .render();
  }
}
