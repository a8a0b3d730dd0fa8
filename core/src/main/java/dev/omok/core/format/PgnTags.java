package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tags above one game in PGN, as PlayOK, Pente.org and match runners write them. */
final class PgnTags {
  private static final String NAME = "\\s*+\\[\\s*+([A-Za-z][\\w ]{0,40}+)\\s*+\"";
  private static final Pattern LINE = Pattern.compile(NAME + ".*\"\\s*+]\\s*+");
  private static final Pattern TAG = Pattern.compile(NAME + "(.*?)\"\\s*+](?=\\s*+(?:\\[|$))");
  private static final Pattern BROKEN =
      Pattern.compile("\\s*+(?:\\[\\s*+|(?=\\w++\\s*+\".*\"\\s*+]))([A-Za-z]++)(?!])");

  /** Games that are written in the same way, and that no rule of ours can judge. */
  private static final Pattern OTHER_GAME =
      Pattern.compile(
          "(?i)pente|keryo|boat|connect\\s?+[46]|chess|reversi|othello|^(speed )?go\\b");

  private static final Pattern AMERICAN_DATE = Pattern.compile("^(\\d\\d)/(\\d\\d)/(\\d{4})$");
  private static final int PENTE_ORG_SIZE = 19;

  /** The names that are read, in small letters and without spaces. */
  private static final Set<String> KNOWN =
      Set.of(
          "black",
          "white",
          "player1name",
          "player2name",
          "result",
          "termination",
          "plycount",
          "game",
          "gametype",
          "size",
          "boardsize",
          "rule",
          "rules",
          "ruleset",
          "variant",
          "fen",
          "date",
          "event",
          "round",
          "opening",
          "site");

  private final Map<String, Token> tags = new HashMap<>();

  static boolean isTag(String line) {
    return LINE.matcher(line).matches();
  }

  /** Whether a line that is no tag starts as one that would be read. */
  static boolean isBrokenTag(String line) {
    Matcher name = BROKEN.matcher(line);
    return name.lookingAt() && KNOWN.contains(key(name.group(1)));
  }

  /** Whether a line that is no tag, but follows one, has a tag's bracket at either end. */
  static boolean isMeantAsTag(String line) {
    String text = line.strip();
    return isBrokenTag(text)
        || ((text.startsWith("[") || text.endsWith("\"]"))
            && !text.contains("{")
            && !MoveWords.looksLikeMoves(text));
  }

  /** Takes a line's tags, unless one is a repeat: then the line belongs to the next game. */
  boolean add(String line, int number) {
    Map<String, Token> more = new HashMap<>();
    String plain = Plain.text(line);
    for (Matcher tag = TAG.matcher(plain); tag.lookingAt(); tag.region(tag.end(), plain.length())) {
      if (KNOWN.contains(key(tag.group(1)))) {
        String value = line.substring(tag.start(2), tag.end(2)).replaceAll("\\\\([\"\\\\])", "$1");
        more.put(key(tag.group(1)), new Token(value.strip(), number, tag.start(2) + 1));
      }
    }
    if (!Collections.disjoint(tags.keySet(), more.keySet())) {
      return false;
    }
    tags.putAll(more);
    return true;
  }

  /** Refuses a record that would be misjudged as five in a row from an empty board. */
  void checkReadable() {
    for (String name : List.of("game", "variant")) {
      Token game = tags.get(name);
      if (game != null && OTHER_GAME.matcher(game.text()).find()) {
        throw game.error(
            Code.UNSUPPORTED_FORMAT,
            "This is a game of " + game.quoted() + ", which has other rules.");
      }
    }
    Token position = first("fen");
    if (position != null) {
      throw position.error(
          Code.UNSUPPORTED_FORMAT,
          "A starting position in FEN is not read. Save the game as SGF instead.");
    }
  }

  /** The side of the board, or null if no tag tells it. PlayOK's ends the game's type: "61,15". */
  @Nullable Integer size() {
    Token size = first("size", "boardsize");
    if (size != null) {
      return new Token(Plain.text(size.text()).replace(" ", ""), size.line(), size.column())
          .asSize();
    }
    Token type = first("gametype");
    int comma = type == null ? -1 : type.text().lastIndexOf(',');
    if (type != null && comma >= 0) {
      return new Token(
              type.text().substring(comma + 1).strip(), type.line(), type.column() + comma + 1)
          .asSize();
    }
    if (!isFromPenteOrg()) {
      return null;
    }
    return RuleNames.find(text("game")) == Rule.RENJU ? GameRecord.USUAL_SIZE : PENTE_ORG_SIZE;
  }

  /** How the site that wrote the record letters its columns, or null if that is not known. */
  Hints.@Nullable Columns columns() {
    if (isFromPenteOrg()) {
      return Hints.Columns.SKIP_I;
    }
    return tags.containsKey("gametype") ? Hints.Columns.WITH_I : null;
  }

  /** The first name of a rule that is known, or else any; empty if there is none. */
  String ruleName() {
    List<String> names =
        Stream.of("rule", "rules", "ruleset", "variant")
            .map(this::text)
            .filter(name -> !name.isEmpty())
            .toList();
    // "Gomoku" and "Omok" name the game, under whatever rule.
    Rule ofGame = RuleNames.find(text("game"));
    boolean gameTells =
        ofGame != null && (ofGame != Rule.STANDARD || names.isEmpty()) && ofGame != Rule.OMOK;
    return names.stream()
        .filter(name -> RuleNames.find(name) != null)
        .findFirst()
        .orElse(gameTells ? text("game") : names.isEmpty() ? "" : names.get(0));
  }

  /** The seat that moved first is given as Black. */
  Names seats() {
    return new Names(text("black", "player1name"), text("white", "player2name"));
  }

  String score() {
    return Plain.text(text("result"));
  }

  @Nullable Token plyCount() {
    return first("plycount");
  }

  GameInfo info() {
    String date =
        isFromPenteOrg()
            ? AMERICAN_DATE.matcher(text("date")).replaceFirst("$3-$1-$2")
            : text("date");
    String round = text("round");
    return new GameInfo(
        GameInfo.isoDate(date),
        text("event"),
        round.equals("-") ? null : round,
        text("site"),
        text("termination"),
        OpeningNames.of(text("opening"), ruleName()));
  }

  private boolean isFromPenteOrg() {
    return tags.containsKey("player1name")
        || text("site").toLowerCase(Locale.ROOT).contains("pente.org");
  }

  private @Nullable Token first(String... names) {
    return Stream.of(names)
        .map(tags::get)
        .filter(tag -> tag != null && !tag.text().isEmpty() && !tag.text().equals("?"))
        .findFirst()
        .orElse(null);
  }

  private String text(String... names) {
    Token tag = first(names);
    return tag == null ? "" : tag.text();
  }

  private static String key(String name) {
    return name.replaceAll("[ _]", "").toLowerCase(Locale.ROOT);
  }
}
