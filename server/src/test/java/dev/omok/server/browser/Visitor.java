package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** One tab, in the words of the person who uses it. */
record Visitor(Page page) {
  record Spot(double x, double y) {}

  /** Time can only be stopped in the future; this is less than any of the page's timeouts. */
  private static final int TIME_TO_STOP_MS = 4000;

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

  /** Opens the start page's settings for a game, with every choice on show. */
  Visitor allGameSettings() {
    find(".terms").click();
    return button("More options").isVisible() ? press("More options") : this;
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
    assertThat(find(".board.playable:not([data-settling])")).isVisible();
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

  /** The middle of a control, once it takes presses. */
  Spot spot(Locator control) {
    control.click(new Locator.ClickOptions().setTrial(true));
    BoundingBox box = control.boundingBox();
    return new Spot(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Clicks whatever is there, as a hurried hand does. */
  Visitor click(Spot spot) {
    page.mouse().click(spot.x(), spot.y());
    return this;
  }

  Visitor tap(Spot spot) {
    page.touchscreen().tap(spot.x(), spot.y());
    return this;
  }

  /** Call it before {@link #open}, to be able to {@link #stopTime}. */
  Visitor withOwnTime() {
    page.clock().install();
    return this;
  }

  /** From now on the page's time passes only when told to, however busy the machine is. */
  Visitor stopTime() {
    page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + TIME_TO_STOP_MS);
    return this;
  }

  Visitor pass(Duration time) {
    page.clock().runFor(time.toMillis());
    return this;
  }

  Visitor resumeTime() {
    page.clock().resume();
    return this;
  }

  Visitor seesNo(String selector) {
    assertThat(find(selector)).hasCount(0);
    return this;
  }

  Visitor seesWholly(String... selectors) {
    for (String selector : selectors) {
      assertThat(find(selector))
          .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }
    return this;
  }

  Visitor upload(FilePayload... files) {
    find("[type=file]").setInputFiles(files);
    return this;
  }

  Visitor paste(String text) {
    find(".input textarea").fill(text);
    return this;
  }

  /** Finds a point as a person would: where its column's letter and its row's number cross. */
  Spot spot(String point) {
    BoundingBox letter = coordinate(point.substring(0, 1));
    BoundingBox number = coordinate(point.substring(1));
    return new Spot(letter.x + letter.width / 2, number.y + number.height / 2);
  }

  private BoundingBox coordinate(String text) {
    return find(":is(.stage, .lead) .coordinates text:text-is('" + text + "')").boundingBox();
  }

  String clipboard() {
    page.context().grantPermissions(List.of("clipboard-read"));
    return (String) page.evaluate("navigator.clipboard.readText()");
  }
}
