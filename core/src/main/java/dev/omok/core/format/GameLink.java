package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a link to a game: gomocalc has its move text after "#/", and RenjuNote after "#g:", among
 * other parts that start with a letter and a colon.
 */
final class GameLink {
  private static final Pattern FRAGMENT =
      Pattern.compile(
          "(?i)(?<=\\S)#(?:/(?=[a-z]\\d{1,2}+[a-z]\\d)|(?<=gomocalc\\.com/#)/|(?=(?:gid|[gbw]):))([^\\s\"'<>)\\]]*+)");

  private static final Pattern PART = Pattern.compile("(?:^|,)([a-z]++):([^,]*+)");

  private GameLink() {}

  static boolean isIn(String line) {
    return line.indexOf('#') > 0 && FRAGMENT.matcher(line).find();
  }

  /** The game of the line's first link. */
  static Entry read(String line, int number, Hints hints) {
    MatchResult link = FRAGMENT.matcher(line).results().findFirst().orElseThrow();
    Token fragment = new Token(link.group(1), number, link.start(1) + 1);
    if (link.group().startsWith("#/")) {
      MoveText moves = MoveText.of(fragment);
      GameRecord game = moves.game(hints.sizeOr(moves.usualSize()), hints.ruleOr(null));
      return new Entry.Game(game, number, Provenance.of(hints, false, false), null);
    }
    return new Entry.Game(
        renjuNote(fragment, hints), number, Provenance.of(hints, false, true), null);
  }

  /** The moves are "g", set-up stones are "b" and "w", and "o:i" has White move first. */
  private static GameRecord renjuNote(Token fragment, Hints hints) {
    Map<String, Token> parts = new HashMap<>();
    for (Matcher part = PART.matcher(fragment.text()); part.find(); ) {
      parts.put(
          part.group(1),
          new Token(part.group(2), fragment.line(), fragment.column() + part.start(2)));
    }
    Token none = new Token("", fragment.line(), fragment.column());
    if (parts.containsKey("gid") && !parts.containsKey("g")) {
      throw none.error(Code.NO_GAME, "This link has a game's number, but not its moves.");
    }
    Board setup = Board.empty(GameRecord.USUAL_SIZE);
    setup = MoveText.of(parts.getOrDefault("b", none)).placedOn(setup, Color.BLACK);
    setup = MoveText.of(parts.getOrDefault("w", none)).placedOn(setup, Color.WHITE);
    Rule rule = Objects.requireNonNullElse(hints.rule(), Rule.RENJU);
    boolean inverted = parts.getOrDefault("o", none).text().contains("i");
    List<Move> moves =
        MoveText.of(parts.getOrDefault("g", none)).game(setup.rows(), rule).moves().stream()
            .map(move -> inverted ? new Move(move.color().opponent(), move.point()) : move)
            .toList();
    return new GameRecord(setup, rule, moves, Names.UNKNOWN, null);
  }
}
