package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
              + "(?:[\\s\",;]++(\\d++:[\\d:]++)(?:[\\s\",;]++(1)(?!\\d))?)?");

  private static final Pattern MOVE =
      Pattern.compile(
          "\\s*+(-?\\d{1,9})\\s*+[,;\\t]\\s*+(-?\\d{1,9})\\s*+(?:[,;\\t]\\s*+(?:(\\d{1,15}+)|-?\\d*+)\\s*+)?");
  private static final Pattern LEAGUE = Pattern.compile("([012])\\s*+,\\s*+(\\p{L}.*)?");

  private static final Pattern OPENING = Pattern.compile("\\(([\\w-]++)\\)");

  /** Two names, a -1 and the league. Anything after these is passed over. */
  private static final int TRAILER_LINES = 4;

  /** The levels of two people, as Omok writes them. The first seat is then really Black. */
  static final String TWO_PEOPLE = "0:0";

  /** A program may well make the very first move at once. */
  private static final int FEWEST_SET_MOVES = 2;

  /** Parts the league from a result that its digit cannot tell. */
  static final String BEFORE_RESULT = ": ";

  /** Gomocup's referee takes an engine's "-1,-1" for a corner, and writes it as this. */
  private static final Point ACCEPTED_OFF_BOARD = new Point(0, 0);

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
    List<MoveTime> times = new ArrayList<>();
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
        long ms = Long.parseLong(Objects.requireNonNullElse(move.group(3), "0"));
        times.add(new MoveTime(Duration.ofMillis(ms), null));
      } else if (trailer.isEmpty() && isBrokenMove(plain.strip())) {
        throw notAMove(token);
      } else if (!plain.isBlank() && !plain.startsWith("```") && trailer.size() < TRAILER_LINES) {
        trailer.add(token);
      }
    }
    boolean timed = times.stream().anyMatch(time -> !time.spent().isZero());
    GameRecord game =
        GameRecord.of(size, Rule.STANDARD, points).withTimes(timed ? times : List.of());
    return withTrailer(game, trailer, header, line);
  }

  private Entry withTrailer(GameRecord moves, List<Token> trailer, Matcher header, int line) {
    Matcher league = LEAGUE.matcher(leagueIn(trailer));
    boolean hasLeague = league.matches();
    String title = hasLeague ? Objects.requireNonNullElse(league.group(2), "") : "";
    int winningSeat = hasLeague ? Integer.parseInt(league.group(1)) : 0;

    // Gomocup's header always says that the first seat began, whichever did.
    boolean secondBegan = header.group(4) != null;
    boolean twoPeople = TWO_PEOPLE.equals(header.group(3));
    boolean seatsKnown = secondBegan || twoPeople;
    boolean swapped =
        seatsKnown
            ? secondBegan
            : winningSeat != 0 && winningSeat != presumedWinner(moves).number();

    Result result = null;
    if (winningSeat != 0) {
      result = Result.win((winningSeat == 1) == swapped ? Color.WHITE : Color.BLACK);
    } else if (hasLeague && !seatsKnown && isLongEnoughToDraw(moves)) {
      result = Result.DRAW;
    }
    Result inWords = Result.ofWords(title.substring(title.lastIndexOf(':') + 1));

    boolean named =
        trailer.size() >= 2
            && !isStructure(trailer.get(0).text())
            && !isStructure(trailer.get(1).text());
    Names seats =
        named ? new Names(name(trailer.get(0).text()), name(trailer.get(1).text())) : Names.UNKNOWN;
    Rule stated = RuleNames.find(title);
    GameRecord game =
        new GameRecord(
            moves.setup(),
            hints.ruleOr(stated),
            moves.moves(),
            swapped ? seats.swapped() : seats,
            inWords != null ? inWords : result,
            GameInfo.UNKNOWN.withOpening(opening(title, moves, twoPeople)),
            null,
            moves.times());
    return new Entry.Game(game, line, Provenance.of(hints, title, true), null);
  }

  /**
   * The opening that the league names in brackets. Failing that, the moves that a manager made for
   * two programs come first, and took no time.
   */
  private static @Nullable String opening(String league, GameRecord game, boolean twoPeople) {
    Matcher word = OPENING.matcher(league);
    String named = word.find() ? OpeningNames.ofWord(word.group(1)) : null;
    int instant = (int) game.times().stream().takeWhile(time -> time.spent().isZero()).count();
    return named != null || twoPeople || instant < FEWEST_SET_MOVES
        ? named
        : OpeningNames.set(instant);
  }

  /** The league's line, which a note may follow; empty if there is none. */
  private static String leagueIn(List<Token> trailer) {
    String league = "";
    boolean afterMark = false;
    for (Token line : trailer) {
      String text = Plain.text(line.text()).strip();
      if (LEAGUE.matcher(text).matches()) {
        league = text;
      } else if (afterMark && text.matches(".*\\d\\s*+[,;\\t].*")) {
        throw line.error(
            Code.BAD_RECORD,
            line.quoted()
                + " is not a league; .psq writes the seat that won and a name, such as 1,Renju.");
      }
      afterMark = text.equals("-1");
    }
    return league;
  }

  /** A tournament game is drawn only late. In a shorter one, 0 says that nobody has won yet. */
  private static boolean isLongEnoughToDraw(GameRecord game) {
    return 2 * game.moves().size() >= game.size() * game.size();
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
  private static Color presumedWinner(GameRecord game) {
    List<Move> moves = game.moves();
    if (moves.isEmpty()) {
      return Color.WHITE;
    }
    Move last = moves.get(moves.size() - 1);
    Point point = last.point();
    boolean legal =
        point != null
            && (game.setup().contains(point) || point.equals(ACCEPTED_OFF_BOARD))
            && moves.stream().filter(move -> point.equals(move.point())).count() == 1;
    return legal ? last.color() : last.color().opponent();
  }

  private static boolean isBrokenMove(String line) {
    return line.matches("-?\\d+\\s*[,;].*|.{0,3}[,;]\\s*\\d+\\s*[,;]\\s*\\d+")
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
