package dev.omok.core.game;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Replies that a player has chosen in advance. They belong to a position and not to a move's
 * number, so after a takeback they wait until the game comes that way again.
 *
 * @param position the game's moves up to the opponent's turn, with null for a pass
 * @param lines each the opponent's move, the reply, the opponent's next move, and so on
 */
public record ConditionalMoves(List<@Nullable Point> position, List<List<Point>> lines) {
  public ConditionalMoves {
    position = Collections.unmodifiableList(new ArrayList<>(position));
    lines = lines.stream().map(List::copyOf).distinct().toList();
  }

  /** Why a player cannot set these lines in the game as it stands, if anything forbids it. */
  public static Optional<Decision.Refused> check(
      Game game, String player, List<List<Point>> lines, long now) {
    Optional<Decision.Refused> refused = wrongMoment(game, player);
    for (int i = 0; i < lines.size() && refused.isEmpty(); i++) {
      List<Point> line = lines.get(i);
      String place = "Line " + (i + 1) + ": ";
      refused =
          unplayable(game, line, now)
              .or(() -> contradiction(lines, line))
              .map(why -> new Decision.Refused(why.code(), place + why.detail(), why.foul()));
    }
    return refused;
  }

  /** The reply that is due after these moves. */
  public Optional<Point> replyTo(List<@Nullable Point> moves) {
    return moves.size() == position.size() + 1
        ? linesAlong(moves).stream().findFirst().map(line -> line.get(1))
        : Optional.empty();
  }

  /** What is left after these moves. A reply that has been played is gone for good. */
  public ConditionalMoves after(List<@Nullable Point> moves) {
    List<List<Point>> open = linesAlong(moves);
    int played = moves.size() - position.size();
    if (played < 2) {
      return new ConditionalMoves(position, open);
    }
    return new ConditionalMoves(
        moves,
        open.stream()
            .filter(line -> line.size() > played)
            .map(line -> line.subList(played, line.size()))
            .toList());
  }

  /** The lines that these moves have not left. */
  private List<List<Point>> linesAlong(List<@Nullable Point> moves) {
    return lines.stream()
        .filter(
            line -> {
              List<@Nullable Point> whole = new ArrayList<>(position);
              whole.addAll(line);
              int common = Math.min(whole.size(), moves.size());
              return whole.subList(0, common).equals(moves.subList(0, common));
            })
        .toList();
  }

  private static Optional<Decision.Refused> wrongMoment(Game game, String player) {
    if (game.seatOf(player).isEmpty()) {
      return Optional.of(Refusal.NOT_A_PLAYER.refused());
    }
    if (game.status() != Status.PLAYING) {
      return Optional.of(
          (game.status() == Status.OVER ? Refusal.GAME_OVER : Refusal.NOT_STARTED).refused());
    }
    if (!game.settings().isSlow() || game.phase() != Phase.PLAY) {
      return notAllowed(
          "Conditional moves are for a game with days for a move, after its opening.");
    }
    return game.turn().equals(game.seatOf(player))
        ? notAllowed("It is your turn. Move first, and then set conditional moves.")
        : Optional.empty();
  }

  private static Optional<Decision.Refused> unplayable(Game from, List<Point> line, long now) {
    if (line.isEmpty() || line.size() % 2 != 0) {
      return notAllowed("Each of the opponent's moves needs your reply.");
    }
    Game game = from;
    for (Point point : line) {
      String mover = game.turn().flatMap(game::player).orElse(game.players().get(0));
      Decision decision =
          game.decide(mover, new Action.Move(game.nextPly(), point, game.version(), 0), now);
      if (!(decision instanceof Decision.Accepted accepted)) {
        return Optional.of(
            decision instanceof Decision.Refused refused ? refused : Refusal.GAME_OVER.refused());
      }
      for (Event event : accepted.events()) {
        game = game.after(event);
      }
    }
    return Optional.empty();
  }

  /** Two lines may part only at a move of the opponent's. */
  private static Optional<Decision.Refused> contradiction(
      List<List<Point>> lines, List<Point> line) {
    for (List<Point> other : lines) {
      int common = Math.min(line.size(), other.size());
      int same = 0;
      while (same < common && line.get(same).equals(other.get(same))) {
        same++;
      }
      if (same < common && same % 2 == 1) {
        return notAllowed("Another line gives a different reply to the same move.");
      }
    }
    return Optional.empty();
  }

  private static Optional<Decision.Refused> notAllowed(String why) {
    return Optional.of(Refusal.NOT_ALLOWED.refused(why));
  }
}
