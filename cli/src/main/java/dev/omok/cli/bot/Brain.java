package dev.omok.cli.bot;

import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An engine and the stones on its board. It is told only the opponent's move where that is all that
 * has changed, and otherwise is cleared and given the whole board.
 */
final class Brain implements AutoCloseable {
  static final String POINT = "(\\d{1,2}) *, *(\\d{1,2})";
  static final Pattern MOVE = Pattern.compile(POINT);
  private static final Pattern SWAP2 =
      Pattern.compile("(?i)SWAP|" + POINT + "( +" + POINT + "){0,2}");

  /** What an engine is started for. Some read their rule only once. */
  record Setting(int size, Rule rule) {}

  private final List<String> command;
  private final Setting setting;
  private volatile EngineProcess process;

  /** As "x,y", in order, and ending with the engine's own. Null if they are not known. */
  private @Nullable List<String> stones = List.of();

  Brain(List<String> command, Setting setting) throws EngineProcess.Failure, InterruptedException {
    this.command = command;
    this.setting = setting;
    process = EngineProcess.start(command, setting.size());
  }

  Setting setting() {
    return setting;
  }

  /** Whether these moves are the engine's own board and one more. */
  boolean isContinuedBy(List<String> moves) {
    return !moves.isEmpty() && moves.subList(0, moves.size() - 1).equals(stones);
  }

  /**
   * The engine's move after these.
   *
   * @param info lines that give the rule and the limits
   */
  String move(List<String> moves, List<String> info, Duration limit)
      throws EngineProcess.Failure, InterruptedException {
    List<String> lines = new ArrayList<>(info);
    if (isContinuedBy(moves)) {
      lines.add("TURN " + moves.get(moves.size() - 1));
    } else if (moves.isEmpty()) {
      clear();
      lines.add("BEGIN");
    } else {
      clear();
      lines.add("BOARD");
      for (int i = 0; i < moves.size(); i++) {
        lines.add(moves.get(i) + ((moves.size() - i) % 2 == 0 ? ",1" : ",2"));
      }
      lines.add("DONE");
    }
    stones = null;
    String answer = process.ask(lines, MOVE, limit);
    stones = Stream.concat(moves.stream(), Stream.of(answer.replace(" ", ""))).toList();
    return answer;
  }

  /** The engine's stones or its swap, after these stones of a Swap2 opening. */
  String swap2(List<String> moves, List<String> info, Duration limit)
      throws EngineProcess.Failure, InterruptedException {
    clear();
    stones = null;
    List<String> lines = new ArrayList<>(info);
    lines.add("SWAP2BOARD");
    lines.addAll(moves);
    lines.add("DONE");
    return process.ask(lines, SWAP2, limit);
  }

  private void clear() throws EngineProcess.Failure, InterruptedException {
    if ((stones == null || !stones.isEmpty()) && !process.restart()) {
      process.close();
      process = EngineProcess.start(command, setting.size());
    }
  }

  @Override
  public void close() {
    process.close();
  }
}
