package dev.omok.server.platform.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The HTML of every page, which is {@code templates/site/shell.html} filled in. */
@CheckedTemplate(basePath = "site")
final class Shell {
  private Shell() {}

  static String of(Page page) {
    return shell(page, String.join(" ", page.texts()), Imports.of(page.script())).render();
  }

  static native TemplateInstance shell(Page page, String texts, List<String> imports);
}
