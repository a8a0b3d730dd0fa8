package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;

/** Runs axe-core in the page and brings back only violations; its full report is slow to carry. */
final class Axe {
  private static final List<String> EVERY_STANDARD =
      List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice");

  /** A theme changes nothing but colours, so the second one needs only these. */
  private static final List<String> COLOUR_RULES = List.of("color-contrast", "link-in-text-block");

  private static final String VIOLATIONS =
      """
      async (runOnly) => {
        const report = await axe.run({runOnly, resultTypes: ['violations'], preload: false});
        if (!report.passes.length) return ['No rule ran'];
        return report.violations.flatMap((rule) => rule.nodes.map((n) => n.html + n.failureSummary));
      }""";

  private Axe() {}

  static void assertFindsNothing(Page page) {
    if (page.evaluate("typeof axe").equals("undefined")) {
      page.evaluate(AxeBuilder.getAxeScript());
    }
    check(page, ColorScheme.LIGHT, "light", EVERY_STANDARD);
    check(page, ColorScheme.DARK, "dark", COLOUR_RULES);
  }

  private static void check(Page page, ColorScheme scheme, String theme, List<String> rules) {
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    assertThat(page.locator("html")).hasAttribute("data-theme", theme);
    assertThat((List<?>) page.evaluate(VIOLATIONS, rules))
        .as("%s in the %s theme", page.url(), theme)
        .isEmpty();
  }
}
