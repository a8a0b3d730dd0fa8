package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The moves and opening actions of a game so far, from which its opening names the next step.
 *
 * @param plies how many moves have been made, passes included
 * @param fixedPlies how many were made in the opening; they cannot be taken back
 */
record Progress(
    OpeningRule opening,
    Board board,
    List<Stone> stones,
    List<OpeningAction> actions,
    int plies,
    int fixedPlies) {
  static Progress start(OpeningRule opening, int size) {
    return new Progress(opening, Board.empty(size), List.of(), List.of(), 0, 0);
  }

  Step step() {
    return opening.next(this);
  }

  Color turn() {
    return step().seat();
  }

  int nextPly() {
    return plies + 1;
  }

  Color nextStone() {
    return Stone.colorOf(nextPly());
  }

  Optional<Stone> stoneOf(int ply) {
    return ply > plies
        ? Optional.empty()
        : stones.stream().filter(stone -> stone.ply() == ply).findFirst();
  }

  boolean isPass(int ply) {
    return ply >= 1 && ply <= plies && stoneOf(ply).isEmpty();
  }

  List<Choice> choices() {
    return done(Action.Choose.class).map(Action.Choose::choice).toList();
  }

  OptionalInt declared() {
    return done(Action.Declare.class).mapToInt(Action.Declare::count).findFirst();
  }

  /** The central square of a renju opening's next stone: 1x1 for the first, then 3x3, and so on. */
  Zone nextSquare() {
    return Zone.central(true, 2 * stones.size() + 1, board.rows());
  }

  /** Black's offer of this many fifth moves, or once that is made, White's pick among them. */
  Step offerOrPick(int count) {
    return done(Action.OfferFifths.class)
        .findFirst()
        .<Step>map(offer -> new Step.Pick(Phase.PICK, Color.WHITE, Color.BLACK, offer.points()))
        .orElse(new Step.OfferFifths(Phase.FIFTHS, Color.BLACK, Color.BLACK, count));
  }

  Progress with(Stone stone) {
    return new Progress(
        opening,
        board.with(stone.point(), stone.color()),
        appended(stones, stone),
        actions,
        stone.ply(),
        step().phase() == Phase.PLAY ? fixedPlies : stone.ply());
  }

  Progress with(Color seat, Action action) {
    List<OpeningAction> more = appended(actions, new OpeningAction(plies, seat, action));
    return new Progress(opening, board, stones, more, plies, fixedPlies);
  }

  Progress withPass() {
    return new Progress(opening, board, stones, actions, nextPly(), fixedPlies);
  }

  Progress firstPlies(int count) {
    List<Stone> kept = stones.stream().filter(stone -> stone.ply() <= count).toList();
    Board earlier = Board.empty(board.rows());
    for (Stone stone : kept) {
      earlier = earlier.with(stone.point(), stone.color());
    }
    return new Progress(opening, earlier, kept, actions, count, fixedPlies);
  }

  /** How many plies stay if this colour's last one is taken back; empty if it has none to take. */
  OptionalInt pliesBeforeLast(Color color) {
    int kept = plies - (nextStone() == color ? 2 : 1);
    return kept >= fixedPlies ? OptionalInt.of(kept) : OptionalInt.empty();
  }

  private <A extends Action> Stream<A> done(Class<A> kind) {
    return actions.stream().map(OpeningAction::action).filter(kind::isInstance).map(kind::cast);
  }

  private static <T> List<T> appended(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return Collections.unmodifiableList(longer);
  }
}
