package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the properties along an SGF tree's main line, and makes a game of them. */
final class SgfGame {
  /** The properties of the whole game, which a {@link GameRecord} holds. */
  static final Set<String> FACTS =
      Set.of("SZ", "RU", "PB", "PW", "RE", "DT", "EV", "RO", "PC", "GC", "ON");

  /** c-gomoku-cli's comment on each move that it made for the programs. */
  private static final String SET_MOVE = "opening move";

  private final Map<String, Token> facts = new HashMap<>();
  private final List<Placement> setup = new ArrayList<>();
  private final List<Placement> moves = new ArrayList<>();

  /** By the move's number, from 1. */
  private final Map<Integer, @Nullable Duration> spent = new HashMap<>();

  private final Map<Integer, @Nullable Duration> left = new HashMap<>();
  private @Nullable Color turn;
  private @Nullable Color resigned;
  private int setMoves;

  /** A stone as written, since the size may come later. Without a colour it clears its point. */
  private record Placement(@Nullable Color color, Token where) {}

  void add(String property, Token value) {
    switch (property) {
      case "B" -> addMove(Color.BLACK, value);
      case "W" -> addMove(Color.WHITE, value);
      case "AB" -> addSetup(Color.BLACK, value);
      case "AW" -> addSetup(Color.WHITE, value);
      case "AE" -> addSetup(null, value);
      case "PL" -> turn = moves.isEmpty() ? SgfValues.color(value.text()) : turn;
      case SgfValues.TIME_SPENT ->
          spent.putIfAbsent(moves.size(), SgfValues.duration(value.text()));
      case "BL", "WL" -> addTimeLeft(property, value);
      case "C" -> setMoves += moves.size() == setMoves + 1 && value.text().equals(SET_MOVE) ? 1 : 0;
      default -> {
        if (FACTS.contains(property)) {
          facts.putIfAbsent(property, value);
        }
      }
    }
  }

  private void addMove(Color color, Token value) {
    if (resigned != null && !SgfValues.isPass(value.text())) {
      throw value.error(Code.BAD_RECORD, "This move follows " + resigned.id() + "'s resignation.");
    }
    if (SgfValues.isResignation(value.text())) {
      resigned = color;
    } else {
      value.checkRoomAfter(moves.size());
      moves.add(new Placement(color, value));
    }
  }

  private void addTimeLeft(String property, Token value) {
    Color mover = moves.isEmpty() ? null : moves.get(moves.size() - 1).color();
    if (mover != null && property.equals(SgfValues.timeLeft(mover))) {
      left.putIfAbsent(moves.size(), SgfValues.duration(value.text()));
    }
  }

  private void addSetup(@Nullable Color color, Token value) {
    if (!moves.isEmpty()) {
      throw value.error(
          Code.BAD_RECORD,
          "Stones are set up after move " + moves.size() + "; set them up before the first.");
    }
    value.checkRoomAfter(setup.size());
    setup.add(new Placement(color, value));
  }

  GameRecord build(Hints hints) {
    int size = size(hints);
    List<Move> played = new ArrayList<>();
    for (Placement move : moves) {
      Point point =
          SgfValues.isPass(move.where().text()) ? null : point(move.where().text(), move.where());
      boolean pass = SgfValues.TT.equals(point) && size <= SgfValues.LARGEST_WITH_TT_PASS;
      played.add(new Move(Objects.requireNonNull(move.color()), pass ? null : point));
    }
    return new GameRecord(
        setupBoard(size),
        hints.ruleOr(RuleNames.find(fact("RU"))),
        played,
        new Names(fact("PB"), fact("PW")),
        result(),
        new GameInfo(fact("DT"), fact("EV"), fact("RO"), fact("PC"), fact("GC"), opening()),
        turn,
        times());
  }

  private String opening() {
    return OpeningNames.of(OpeningNames.of(fact("ON"), fact("RU")), OpeningNames.set(setMoves));
  }

  private List<MoveTime> times() {
    List<MoveTime> times = new ArrayList<>();
    for (int ply = 1; ply <= moves.size(); ply++) {
      Duration time = spent.get(ply);
      if (time == null) {
        return List.of();
      }
      times.add(new MoveTime(time, left.get(ply)));
    }
    return times;
  }

  Provenance provenance(Hints hints) {
    return Provenance.of(hints, fact("RU"), !fact("SZ").isEmpty());
  }

  private @Nullable Result result() {
    Result stated = SgfValues.result(fact("RE"));
    return resigned != null && (stated == null || stated.winner() == resigned.opponent())
        ? new Result(resigned.opponent(), Result.Cause.RESIGNATION)
        : stated;
  }

  private int size(Hints hints) {
    Token size = facts.get("SZ");
    if (size == null || size.text().isEmpty()) {
      return hints.sizeOr(GameRecord.USUAL_SIZE);
    }
    return size.asSize();
  }

  private Board setupBoard(int size) {
    int[][] cells = new int[size][size];
    for (Placement stones : setup) {
      // "aa:cc" is a rectangle of points.
      String[] corners = stones.where().text().split(":", 2);
      if (corners[0].isEmpty()) {
        continue;
      }
      Point from = point(corners[0], stones.where());
      Point to = point(corners[corners.length - 1], stones.where());
      if (to.row() > size || to.col() > size || from.row() > to.row() || from.col() > to.col()) {
        throw stones.where().error(Code.BAD_RECORD, stones.where().quoted() + " is off the board.");
      }
      for (int row = from.row(); row <= to.row(); row++) {
        Arrays.fill(
            cells[row - 1],
            from.col() - 1,
            to.col(),
            stones.color() == null ? 0 : stones.color().number());
      }
    }
    return Board.of(cells);
  }

  private static Point point(String text, Token where) {
    Point point = SgfValues.point(text);
    if (point == null) {
      throw where.error(
          Code.BAD_RECORD, where.quoted() + " is not a point; SGF uses two letters, such as hh.");
    }
    return point;
  }

  /** Empty if the game has no such property. */
  String fact(String property) {
    Token value = facts.get(property);
    return value == null ? "" : value.text();
  }
}
