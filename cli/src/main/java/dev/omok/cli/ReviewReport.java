package dev.omok.cli;

import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.engine.Motif;
import dev.omok.core.format.Annotation;
import dev.omok.core.format.Annotation.Quality;
import dev.omok.core.format.Annotation.Variation;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A game's review in words, for the terminal and for the comments of an SGF file. */
record ReviewReport(GameRecord game, GameReview review, Replay replay) {

  /** The verdict, and under it a line for each marked move. */
  String text() {
    StringBuilder text = new StringBuilder(verdict() + "\n");
    for (ReviewedMove move : review.moves()) {
      if (move.mark().isPresent()) {
        text.append(
            String.format(
                Locale.ROOT,
                "  %d. %s %s: %s\n",
                move.ply(),
                name(move.color()),
                played(move),
                remark(move)));
      }
    }
    return text.toString();
  }

  /** Every move has its winning chance, and a marked one its better line and its refutation. */
  GameTree addedTo(GameTree tree) {
    List<Annotation> notes =
        new ArrayList<>(List.of(new Annotation(0, Quality.UNMARKED, verdict(), List.of())));
    for (ReviewedMove move : review.moves()) {
      String chance = "Black's winning chance: " + Math.round(100 * move.winRate()) + "%";
      if (move.mark().isEmpty()) {
        notes.add(new Annotation(move.ply(), Quality.UNMARKED, chance, List.of()));
        continue;
      }
      List<Variation> better =
          List.of(
              move.toughest().isEmpty()
                  ? new Variation("Better.", move.best())
                  : new Variation("Tougher.", move.toughest()));
      notes.add(
          new Annotation(
              move.ply(), quality(move.mark().get()), remark(move) + "\n" + chance, better));
      // After the last move, a variation would pass for the game's own continuation.
      if (move.allowed().isPresent() && move.ply() < game.moves().size()) {
        Variation proof = new Variation("The proof of the win.", move.allowed().get().line());
        notes.add(new Annotation(move.ply() + 1, Quality.UNMARKED, "", List.of(proof)));
      }
    }
    return Annotation.tree(tree, notes);
  }

  private String verdict() {
    String unfinished =
        review.complete() ? "" : " Time ran out before the review was complete; raise --time-ms.";
    if (replay.reason() == Replay.Reason.ILLEGAL) {
      return String.format(
          Locale.ROOT,
          "%s lost the game with move %d, which is on a stone or off the board.%s",
          name(replay.winner().orElseThrow().opponent()),
          replay.ply().orElseThrow(),
          unfinished);
    }
    if (review.lostAt().isEmpty()) {
      return "No losing move was found." + unfinished;
    }
    ReviewedMove move = review.moves().get(review.lostAt().getAsInt() - 1);
    return String.format(
        Locale.ROOT,
        "%s lost the game with move %d, %s.%s",
        name(move.color()),
        move.ply(),
        played(move),
        unfinished);
  }

  private String remark(ReviewedMove move) {
    String mark =
        switch (move.mark().orElseThrow()) {
          case INACCURACY -> "An inaccuracy.";
          case MISTAKE -> "A mistake.";
          case BLUNDER -> "A blunder.";
          case MISSED_WIN -> "This missed " + words(move.missed().orElseThrow()) + ".";
        };
    String allowed =
        move.allowed()
            .map(win -> " This allowed " + words(win.motif()) + ": " + text(win.line()) + ".")
            .orElse("");
    String foul = move.foul().map(kind -> " It is a forbidden " + kind.id() + ".").orElse("");
    return mark + foul + allowed + advice(move);
  }

  private String advice(ReviewedMove move) {
    if (!move.best().isEmpty()) {
      return " Better was " + text(move.best()) + ".";
    }
    if (!move.toughest().isEmpty()) {
      return " No move was found to hold, but tougher was " + text(move.toughest()) + ".";
    }
    return review.complete() ? " No other move was found to hold either." : "";
  }

  private static String words(Motif motif) {
    return switch (motif) {
      case FIVE -> "a five";
      case OPEN_FOUR -> "an open four";
      case DOUBLE_FOUR -> "a double four";
      case FORBIDDEN_BLOCK -> "a four whose block is forbidden";
      case FOUR_THREE -> "a four-three";
      case DOUBLE_THREE -> "a double three";
      case FOURS -> "a win by fours";
      case THREATS -> "a win by threes and fours";
    };
  }

  private static Quality quality(GameReview.Mark mark) {
    return switch (mark) {
      case INACCURACY -> Quality.DOUBTFUL;
      case MISTAKE, MISSED_WIN -> Quality.BAD;
      case BLUNDER -> Quality.VERY_BAD;
    };
  }

  private String played(ReviewedMove move) {
    Point point = game.moves().get(move.ply() - 1).point();
    return point == null ? "pass" : point.text(game.size());
  }

  private String text(List<Point> line) {
    return line.stream().map(point -> point.text(game.size())).collect(joining(" "));
  }

  private static String name(Color color) {
    return color == Color.BLACK ? "Black" : "White";
  }
}
