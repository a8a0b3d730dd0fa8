package dev.omok.core.format;

import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes Piskvork's .psq as a game between two people, with the rule in the place of the league.
 */
final class PsqWriter {
  /** Piskvork reads a name into 260 bytes, and would take the rest for the other seat's program. */
  private static final int MAX_NAME = 60;

  private PsqWriter() {}

  static String write(GameRecord game, int line) {
    if (game.hasSetup()) {
      throw Format.PSQ.cannotHold("set-up stones", line);
    }
    List<String> lines = new ArrayList<>();
    lines.add("Piskvorky " + game.size() + "x" + game.size() + ", " + PsqReader.TWO_PEOPLE + ", 0");
    for (int i = 0; i < game.moves().size(); i++) {
      Move move = game.moves().get(i);
      if (move.point() == null || move.color() != GameRecord.colorOfTurn(i)) {
        throw Format.PSQ.cannotHold("move " + (i + 1) + ", which is a pass or out of turn", line);
      }
      long ms = game.times().isEmpty() ? 0 : game.times().get(i).spent().toMillis();
      // Piskvork reads the time into an int.
      lines.add(
          move.point().col() + "," + move.point().row() + "," + Math.min(ms, Integer.MAX_VALUE));
    }
    lines.add(name(game.names().black(), 1));
    lines.add(name(game.names().white(), 2));
    lines.add("-1");
    lines.add(league(game));
    return String.join("\r\n", lines) + "\r\n";
  }

  /** The winning seat, the rule and the opening, and in words a draw or how the game was won. */
  private static String league(GameRecord game) {
    Result result = game.result();
    Color winner = result != null ? result.winner() : game.replay().winner().orElse(null);
    String opening = OpeningNames.word(game.info().opening());
    String title = RuleNames.title(game.rule()) + (opening.isEmpty() ? "" : " (" + opening + ")");
    String league = (winner == null ? 0 : winner.number()) + "," + title;
    return result == null || (winner != null && result.cause() == Result.Cause.UNSTATED)
        ? league
        : league + PsqReader.BEFORE_RESULT + result.inWords();
  }

  /** A person who is called 1 or 2 gets a space, to differ from a seat without a name. */
  private static String name(@Nullable String name, int seat) {
    if (name == null) {
      return PsqReader.PERSON + seat;
    }
    int length = Math.min(MAX_NAME, name.codePointCount(0, name.length()));
    return PsqReader.PERSON
        + (name.matches("[12]") ? " " : "")
        + name.substring(0, name.offsetByCodePoints(0, length));
  }
}
