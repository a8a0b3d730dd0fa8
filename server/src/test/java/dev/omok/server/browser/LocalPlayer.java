package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Rule;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Plays Black against the computer on /play, on a standard board of 15 by 15. */
final class LocalPlayer {
  private static final int SIZE = 15;

  private LocalPlayer() {}

  /** Call it before the page opens, so that the computer plays the same game every time. */
  static Visitor withFixedLuck(Visitor visitor) {
    visitor.page().context().addInitScript("{ let n = 0; Math.random = () => (++n * 0.618) % 1; }");
    return visitor;
  }

  /** Plays strongly until the game is over, placing each stone in the given way. */
  static Visitor win(Visitor visitor, BiConsumer<Visitor, String> place) {
    Engine engine = new Engine();
    while (isToMove(visitor)) {
      int stones = visitor.stones().count();
      Point move = engine.move(position(visitor), 4, 0, Budget.ofNodes(3000)).orElseThrow();
      place.accept(visitor, move.text(SIZE));
      assertThat(visitor.stones().nth(stones)).isAttached();
    }
    return visitor;
  }

  /** Plays along the edge, where the computer is in nobody's way, until the game is over. */
  static Visitor lose(Visitor visitor) {
    for (int i = 0; isToMove(visitor); i++) {
      Point point = new Point(i < SIZE / 2 ? 1 : SIZE, 1 + 2 * (i % (SIZE / 2)));
      if (position(visitor).board().isFree(point)) {
        visitor.play(point.text(SIZE));
      }
    }
    return visitor;
  }

  private static boolean isToMove(Visitor visitor) {
    assertThat(visitor.find(".play.my-turn, .play.ended")).isVisible();
    return visitor.find(".play.ended").count() == 0;
  }

  private static Position position(Visitor visitor) {
    String kept = (String) visitor.page().evaluate("localStorage.getItem('omok.local-game')");
    List<Map<String, Integer>> moves = JsonPath.from(kept).getList("game.moves");
    Position position = new Position(Board.empty(SIZE), Rule.STANDARD, Color.BLACK);
    for (Map<String, Integer> move : moves) {
      position = position.after(new Point(move.get("row"), move.get("col")));
    }
    return position;
  }
}
