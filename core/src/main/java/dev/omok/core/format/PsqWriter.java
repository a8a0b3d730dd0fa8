package dev.omok.core.format;

import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes Piskvork's .psq, with the rule in the place of the league. */
final class PsqWriter {
  private PsqWriter() {}

  static String write(GameRecord game, int line) {
    if (game.hasSetup()) {
      throw Format.PSQ.cannotHold("set-up stones", line);
    }
    List<String> lines = new ArrayList<>();
    lines.add("Piskvorky " + game.size() + "x" + game.size() + ", 11:11, 0");
    for (int i = 0; i < game.moves().size(); i++) {
      Move move = game.moves().get(i);
      if (move.point() == null || move.color() != GameRecord.colorOfTurn(i)) {
        throw Format.PSQ.cannotHold("move " + (i + 1) + ", which is a pass or out of turn", line);
      }
      lines.add(move.point().col() + "," + move.point().row() + ",0");
    }
    lines.add(name(game.names().black()));
    lines.add(name(game.names().white()));
    lines.add("-1");
    lines.add(winningSeat(game) + "," + RuleNames.title(game.rule()));
    return String.join("\r\n", lines) + "\r\n";
  }

  /** Readers match seats to colours by this digit, so it is 0 unless the last move agrees. */
  private static int winningSeat(GameRecord game) {
    return game.replay()
        .winner()
        .filter(PsqReader.presumedWinner(game)::equals)
        .map(Color::number)
        .orElse(0);
  }

  /** The format has no escapes, so a name that would read as a move is put in quotes. */
  private static String name(@Nullable String name) {
    if (name == null) {
      return "?";
    }
    return PsqReader.isStructure(name) ? "'" + name + "'" : name;
  }
}
