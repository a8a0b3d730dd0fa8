package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;

/** One tab, in the words of the person who uses it. */
record Visitor(Page page) {
  record Spot(double x, double y) {}

  Visitor open(String address) {
    page.navigate(address);
    return this;
  }

  Visitor newTab() {
    return new Visitor(page.context().newPage());
  }

  Locator find(String selector) {
    return page.locator(selector);
  }

  /** The control of this role whose name starts with these words. */
  Locator control(AriaRole role, String name) {
    Pattern start = Pattern.compile("^" + name.replaceAll("[.+?()]", "\\\\$0"));
    return page.getByRole(role, new Page.GetByRoleOptions().setName(start));
  }

  Locator button(String name) {
    return control(AriaRole.BUTTON, name);
  }

  Locator field(String name) {
    return control(AriaRole.TEXTBOX, name);
  }

  Visitor press(String name) {
    button(name).click();
    return this;
  }

  Visitor choose(String option) {
    control(AriaRole.RADIO, option).check();
    return this;
  }

  Visitor select(String list, String option) {
    control(AriaRole.COMBOBOX, list).selectOption(option);
    return this;
  }

  Visitor enter(String field, String text) {
    field(field).fill(text);
    field(field).press("Enter");
    return this;
  }

  Visitor keys(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
    return this;
  }

  Visitor sees(String text) {
    Locator drawn = page.getByText(text).and(find(":visible:not(#speech *)"));
    assertThat(drawn.first()).isVisible();
    return this;
  }

  /** Waits for what a screen reader would say. */
  Visitor hears(String text) {
    assertThat(find("#speech")).containsText(text);
    return this;
  }

  Locator stones() {
    return find(".stage .stone:not(.pending)");
  }

  Visitor seesStones(int count) {
    assertThat(stones()).hasCount(count);
    return this;
  }

  Visitor awaitTurn() {
    assertThat(find(".board.playable")).isVisible();
    return this;
  }

  /** Clicks a point such as "h8" as soon as a stone may be placed. */
  Visitor click(String point) {
    Spot spot = awaitTurn().spot(point);
    page.mouse().click(spot.x(), spot.y());
    return this;
  }

  /** Clicks a point, and waits until its stone stands. */
  Visitor play(String point) {
    int before = awaitTurn().stones().count();
    click(point);
    assertThat(stones().nth(before)).isAttached();
    return this;
  }

  Visitor tap(String point) {
    Spot spot = awaitTurn().spot(point);
    page.touchscreen().tap(spot.x(), spot.y());
    return this;
  }

  /** Finds a point as a person would: where its column's letter and its row's number cross. */
  Spot spot(String point) {
    BoundingBox letter = coordinate(point.substring(0, 1));
    BoundingBox number = coordinate(point.substring(1));
    return new Spot(letter.x + letter.width / 2, number.y + number.height / 2);
  }

  private BoundingBox coordinate(String text) {
    return find(".stage .coordinates text:text-is('" + text + "')").boundingBox();
  }

  String clipboard() {
    page.context().grantPermissions(List.of("clipboard-read"));
    return (String) page.evaluate("navigator.clipboard.readText()");
  }
}
