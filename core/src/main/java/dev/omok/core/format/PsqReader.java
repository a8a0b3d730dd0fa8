package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Piskvork's .psq: a header, a line for each move, and perhaps names and a league. */
final class PsqReader implements EntryReader {
  /** Piskvork takes a name for a program to start, unless it begins with this. */
  static final String PERSON = "homo-";

  /** The size; and perhaps each seat's level, and 1 if the second seat began. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)[\\s\"]*+Piskvorky\\s*+(\\d++)\\s*+x\\s*+(\\d++)"
              + "(?:[\\s\",;]++\\d++:[\\d:]++[\\s\",;]++(1)(?!\\d))?");

  private static final Pattern MOVE =
      Pattern.compile(
          "\\s*+(-?\\d{1,9})\\s*+[,;\\t]\\s*+(-?\\d{1,9})\\s*+([,;\\t]\\s*+-?\\d*+\\s*+)?");
  private static final Pattern LEAGUE = Pattern.compile("([012])\\s*+,\\s*+(\\p{L}.*)?");

  /** Two names, a -1 and the league. Anything after these is passed over. */
  private static final int TRAILER_LINES = 4;

  private final TextLines lines;
  private final Hints hints;

  PsqReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).lookingAt();
  }

  /** Whether a line would be taken for something other than a name. */
  private static boolean isStructure(String line) {
    String plain = Plain.text(line);
    return isHeader(plain) || plain.matches("\\s*-?\\d+\\s*[,;].*|\\s*-1\\s*|```.*");
  }

  @Override
  public @Nullable Entry next() {
    Matcher header = nextHeader();
    if (header == null) {
      return null;
    }
    int line = lines.number();
    boolean square = header.group(1).equals(header.group(2));
    String side = square ? header.group(1) : header.group(1) + "x" + header.group(2);
    int size = new Token(side, line, header.start(1) + 1).asSize();
    List<Point> points = new ArrayList<>();
    List<Token> trailer = new ArrayList<>();
    for (String text = nextInGame(); text != null; text = nextInGame()) {
      Token token = new Token(text.strip(), lines.number(), 1);
      String plain = Plain.text(text);
      Matcher move = MOVE.matcher(plain);
      if (move.matches()) {
        if (!trailer.isEmpty()) {
          throw notAMove(trailer.get(0));
        }
        token.checkRoomAfter(points.size());
        points.add(new Point(Integer.parseInt(move.group(2)), Integer.parseInt(move.group(1))));
      } else if (trailer.isEmpty() && isBrokenMove(plain.strip())) {
        throw notAMove(token);
      } else if (!plain.isBlank() && !plain.startsWith("```") && trailer.size() < TRAILER_LINES) {
        trailer.add(token);
      }
    }
    return game(size, points, trailer, header.group(3) != null, line);
  }

  private Entry game(
      int size, List<Point> points, List<Token> trailer, boolean secondBegan, int line) {
    List<String> texts = trailer.stream().map(Token::text).toList();
    Matcher league =
        LEAGUE.matcher(texts.isEmpty() ? "" : Plain.text(texts.get(texts.size() - 1)).strip());
    boolean hasLeague = league.matches();
    Rule stated = hasLeague && league.group(2) != null ? RuleNames.find(league.group(2)) : null;
    GameRecord game = GameRecord.of(size, hints.ruleOr(stated), points);
    if (texts.size() >= 2 && !isStructure(texts.get(0)) && !isStructure(texts.get(1))) {
      // The names are in the order of the seats. Gomocup's header always says that the first began,
      // but its league's digit is the seat that won.
      int winningSeat = hasLeague ? Integer.parseInt(league.group(1)) : 0;
      boolean swapped =
          secondBegan || (winningSeat != 0 && winningSeat != presumedWinner(game).number());
      game = game.withNames(name(texts.get(swapped ? 1 : 0)), name(texts.get(swapped ? 0 : 1)));
    }
    return new Entry.Game(game, line, Provenance.of(hints, stated != null, true), null);
  }

  /** Piskvork itself gives people no names, only their seats' numbers. */
  private static @Nullable String name(String line) {
    if (!line.regionMatches(true, 0, PERSON, 0, PERSON.length())) {
      return line;
    }
    String name = line.substring(PERSON.length());
    return name.matches("[12]") ? null : name;
  }

  /** Whoever made the last legal move: the other then lost, or failed to answer. */
  static Color presumedWinner(GameRecord game) {
    List<Move> moves = game.moves();
    if (moves.isEmpty()) {
      return Color.WHITE;
    }
    Move last = moves.get(moves.size() - 1);
    Point point = last.point();
    boolean legal =
        point != null
            && game.setup().contains(point)
            && moves.stream().filter(move -> point.equals(move.point())).count() == 1;
    return legal ? last.color() : last.color().opponent();
  }

  private static boolean isBrokenMove(String line) {
    return line.matches("-?\\d+\\s*[,;].*")
        && !(LEAGUE.matcher(line).matches() && !line.matches(".*,.*,.*|.*,"));
  }

  private static FormatException notAMove(Token token) {
    return token.error(
        Code.BAD_RECORD,
        token.quoted() + " is not a move; .psq writes column,row,time, such as 8,8,0.");
  }

  private @Nullable Matcher nextHeader() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      Matcher header = HEADER.matcher(Plain.text(line));
      if (header.lookingAt()) {
        return header;
      }
    }
    return null;
  }

  private @Nullable String nextInGame() {
    String line = lines.peek(0);
    return line != null && isHeader(Plain.text(line)) ? null : lines.next();
  }
}
