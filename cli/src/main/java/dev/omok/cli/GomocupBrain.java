package dev.omok.cli;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Rule;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The engine's side of the Gomocup protocol, in which a player is called a brain. */
final class GomocupBrain {
  private static final String ABOUT = "name=\"Omok\", version=\"0.1.0\"";

  /** Enough for the JIT compiler to see the search, so that the first move is not a slow one. */
  private static final int WARM_UP_NODES = 30_000;

  private static final int SWAP2_STONES = 3;

  private final Engine engine = new Engine();
  private final GomocupSettings settings = new GomocupSettings();
  private final int level;
  private final long seed;
  private final @Nullable Rule fixedRule;
  private final LongSupplier nanoClock;
  private @Nullable GomocupBoard board;

  GomocupBrain(int level, long seed, @Nullable Rule fixedRule, LongSupplier nanoClock) {
    this.level = level;
    this.seed = seed;
    this.fixedRule = fixedRule;
    this.nanoClock = nanoClock;
  }

  /** Answers commands until END or the end of the input. */
  void serve(Iterator<String> lines, PrintWriter out) {
    while (lines.hasNext()) {
      String[] words = lines.next().strip().split("\\s+", 2);
      String command = words[0].toUpperCase(Locale.ROOT);
      String argument = words.length > 1 ? words[1] : "";
      if (command.equals("END")) {
        return;
      }
      if (command.equals("INFO")) {
        settings.read(argument);
      } else if (!command.isEmpty()) {
        try {
          out.println(answer(command, argument, lines));
        } catch (IllegalArgumentException refusal) {
          out.println("ERROR " + refusal.getMessage());
        }
        out.flush();
      }
    }
  }

  private String answer(String command, String argument, Iterator<String> lines) {
    return switch (command) {
      case "ABOUT" -> ABOUT;
      case "START" -> start(GomocupBoard.ofSize(argument + "," + argument));
      case "RECTSTART" -> start(GomocupBoard.ofSize(argument));
      case "RESTART" -> start(board().cleared());
      case "BEGIN" -> move();
      case "TURN" -> {
        board().place(board().point(argument), false);
        yield move();
      }
      case "BOARD" -> setUp(untilDone(lines));
      case "SWAP2BOARD" -> swap2(untilDone(lines));
      case "PLAY" -> play(board().point(argument));
      case "TAKEBACK" -> {
        board().remove(board().point(argument));
        yield "OK";
      }
      default -> "UNKNOWN " + command + " is not a command";
    };
  }

  private String start(GomocupBoard fresh) {
    if (board == null) {
      warmUp();
    }
    board = fresh;
    return "OK";
  }

  /** The rule may come later, on the clock, so every rule's tables are built now. */
  private void warmUp() {
    for (Rule rule : fixedRule == null ? List.of(Rule.values()) : List.of(fixedRule)) {
      Position position = new Position(Board.empty(15), rule, Color.BLACK).after(new Point(8, 8));
      engine.move(position, level, seed, Budget.ofNodes(WARM_UP_NODES));
    }
  }

  private String setUp(List<String> stones) {
    GomocupBoard fresh = board().cleared();
    for (String stone : stones) {
      if (!stone.matches(".*,.*,\\s*[12]")) {
        throw new IllegalArgumentException("expected x,y,1 or x,y,2 but found '" + stone + "'");
      }
      fresh.place(fresh.point(stone.substring(0, stone.lastIndexOf(','))), stone.endsWith("1"));
    }
    board = fresh;
    return move();
  }

  /** Proposes three stones, or takes the better colour of the three or five that are given. */
  private String swap2(List<String> stones) {
    if (!List.of(0, SWAP2_STONES, SWAP2_STONES + 2).contains(stones.size())) {
      throw new IllegalArgumentException("Swap2 has 0, 3 or 5 stones, not " + stones.size());
    }
    GomocupBoard fresh = board().cleared();
    for (int i = 0; i < stones.size(); i++) {
      fresh.place(fresh.point(stones.get(i)), i % 2 == 1);
    }
    board = fresh;
    if (stones.isEmpty()) {
      return proposal(fresh.ourTurn(rule()));
    }
    Budget half = Budget.of(settings.timeForMove().dividedBy(2), nanoClock);
    Budget whole = budget();
    return engine.favourite(fresh.ourTurn(rule()), half) == Color.BLACK ? "SWAP" : move(whole);
  }

  private String proposal(Position position) {
    Budget budget = budget();
    List<String> stones = new ArrayList<>();
    while (stones.size() < SWAP2_STONES) {
      Point stone = engine.balancingStone(position, seed, budget).orElseThrow();
      position = position.after(stone);
      stones.add(GomocupBoard.text(stone));
    }
    return String.join(" ", stones);
  }

  private String move() {
    return move(budget());
  }

  private String move(Budget budget) {
    return play(
        engine
            .move(board().ourTurn(rule()), level, seed, budget)
            .orElseThrow(() -> new IllegalArgumentException("there is no legal move")));
  }

  private String play(Point point) {
    board().place(point, true);
    return GomocupBoard.text(point);
  }

  private Budget budget() {
    return Budget.of(settings.timeForMove(), nanoClock);
  }

  private Rule rule() {
    return fixedRule == null ? settings.rule() : fixedRule;
  }

  private GomocupBoard board() {
    if (board == null) {
      throw new IllegalArgumentException("there is no board yet; send START first");
    }
    return board;
  }

  private static List<String> untilDone(Iterator<String> lines) {
    List<String> block = new ArrayList<>();
    while (lines.hasNext()) {
      String line = lines.next().strip();
      if (line.equalsIgnoreCase("DONE")) {
        return block;
      }
      if (!line.isEmpty()) {
        block.add(line);
      }
    }
    throw new IllegalArgumentException("the input ended before DONE");
  }
}
