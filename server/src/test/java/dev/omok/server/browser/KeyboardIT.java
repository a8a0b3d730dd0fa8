package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class KeyboardIT extends BrowserTest {
  private static final int MOST_TAB_STOPS = 30;

  @Test
  void aWholeGameIsPlayedByKeyboardAloneAndHeardByAScreenReader() {
    Person white = Api.local().person("White");
    Visitor black = stranger().open("/");
    tabTo(black, "Play a friend").keys("Enter").sees("Invite a friend");
    String id = black.page().url().replaceAll(".*/", "");
    white.post("/games/" + id + "/join", "").statusCode(200);
    Match match = new Match(id, null, white);
    black.hears("You play Black. Your turn");

    black.keys("ArrowUp").hears("j10, empty").keys("Enter").hears("Black j10");
    match.play("h17");
    black.hears("White h17").keys("ArrowRight", "Space").hears("Black k10");
    match.play("l10");
    black.hears("White l10").keys("ArrowRight").hears("l10, White");
    black.keys("Enter").hears("That point already has a stone.");
    black.keys("z", "9", "Enter").hears("Type a point from a1 to s19.");
    black.keys("i", "1", "0", "Enter").hears("Black i10");
    match.play("a1");
    black.awaitTurn().keys("H", "1", "0", "Enter").hears("Black h10");
    match.play("a2");
    // The key for g, on a keyboard that was left in Hangul.
    black.awaitTurn().page().keyboard().insertText("ㅎ10");
    black.keys("Enter").hears("You won").hears("Black made five in a row.");

    assertThat(black.find(".board")).isFocused();
    black.keys("ArrowLeft").hears("8. White a2");
    tabTo(black, "Rematch").keys("Enter").sees("You offered a rematch.");
  }

  private static Visitor tabTo(Visitor visitor, String name) {
    Locator button = visitor.button(name);
    button.waitFor();
    Locator focused = button.and(visitor.find(":focus-visible"));
    for (int stops = 0; stops < MOST_TAB_STOPS && focused.count() == 0; stops++) {
      visitor.keys("Tab");
    }
    assertThat(button).hasCSS("outline-style", "solid");
    return visitor;
  }
}
