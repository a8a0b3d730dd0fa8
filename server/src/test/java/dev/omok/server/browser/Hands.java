package dev.omok.server.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

/** A visitor who only taps, or only presses keys. */
record Hands(Visitor visitor, boolean touch) {
  Visitor press(String button) {
    return use(visitor.button(button));
  }

  Visitor follow(String link) {
    return use(visitor.control(AriaRole.LINK, link));
  }

  Visitor use(Locator control) {
    if (touch) {
      control.tap();
    } else {
      control.press("Enter");
    }
    return visitor;
  }

  Visitor place(String point) {
    visitor.awaitTurn();
    Locator board = visitor.find(".board[tabindex]");
    if (touch) {
      // A finger that scrolls makes the page forget where the last press was.
      board.dispatchEvent("touchmove");
      board.scrollIntoViewIfNeeded();
      return visitor.tap(point).tap(point);
    }
    board.focus();
    visitor.page().keyboard().type(point + "\n");
    return visitor;
  }
}
