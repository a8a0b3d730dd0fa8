package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game between two players, as an immutable value with no clock of its own.
 *
 * <p>{@link #decide} says which events an action leads to, and {@link #after} applies them. Store
 * the events between the two, and {@link #replay} rebuilds the same game. Players are known by any
 * ids that the caller likes, and times are milliseconds on any one clock.
 */
public final class Game {
  private final GameState state;

  private Game(GameState state) {
    this.state = state;
  }

  /** The game that a whole list of events adds up to. */
  public static Game replay(List<? extends Event> events) {
    if (events.isEmpty() || !(events.get(0) instanceof Event.Created created)) {
      throw new IllegalArgumentException("A game's first event is its creation");
    }
    Game game = new Game(new GameState(created));
    for (Event event : events.subList(1, events.size())) {
      game = game.after(event);
    }
    return game;
  }

  /** The events of a game that starts with both players seated. */
  public static List<Event> between(
      String black, String white, Settings settings, Terms terms, long now) {
    return List.of(
        new Event.Created(now, settings, Color.BLACK, black, now, terms),
        new Event.Joined(now, Color.WHITE, white));
  }

  public Decision decide(String player, Action action, long now) {
    return Referee.decide(state, player, action, now);
  }

  /** The game after an event that {@link #decide} or {@link #overdue} gave for it. */
  public Game after(Event event) {
    return new Game(state.after(event));
  }

  /** When the game ends by itself if nobody acts: by a flag, a missing first move or expiry. */
  public OptionalLong deadline() {
    return Deadlines.next(state);
  }

  /** That ending, once the deadline has come. */
  public Optional<Event.Ended> overdue(long now) {
    return Deadlines.due(state, now, Deadlines.MAX_LAG_CREDIT_MS);
  }

  /** When the player on move, who has been gone since then, can be claimed against. */
  public OptionalLong claimableAt(long goneSince) {
    return Deadlines.claimableAt(state, goneSince);
  }

  /** The first events of the same game again, with colours swapped. */
  public List<Event> rematch(long now) {
    // An opening may have swapped the colours, so it is the roles that change hands.
    Color opener =
        stones().isEmpty() ? Color.BLACK : seatOf(stones().get(0).player()).orElseThrow();
    return between(state.player(opener.opponent()), state.player(opener), settings(), terms(), now);
  }

  /** How many events the game has. */
  public int version() {
    return state.version;
  }

  public Settings settings() {
    return state.settings();
  }

  public Terms terms() {
    return state.created.terms();
  }

  public Status status() {
    return state.status();
  }

  public Optional<String> player(Color seat) {
    return state.seats.get(seat).map(Seat::player);
  }

  /** Those who are seated, Black first. */
  public List<String> players() {
    return Arrays.stream(Color.values()).flatMap(seat -> player(seat).stream()).toList();
  }

  public Optional<Color> seatOf(String player) {
    return state.seats.colorOf(player);
  }

  public Board board() {
    return state.progress.board();
  }

  /** The stones in the order they were placed. */
  public List<Stone> stones() {
    return state.progress.stones();
  }

  /** Every move's point in order, with null for a pass. */
  public List<@Nullable Point> moves() {
    @Nullable Point[] points = new Point[state.progress.plies()];
    stones().forEach(stone -> points[stone.ply() - 1] = stone.point());
    return Collections.unmodifiableList(Arrays.asList(points));
  }

  /** The swaps, declarations and offers so far, in order. */
  public List<OpeningAction> openingActions() {
    return state.progress.actions();
  }

  /** How many fifth moves were declared, once they have been. */
  public OptionalInt declared() {
    return state.progress.declared();
  }

  /** Which of the 26 openings a renju game began with, if any. */
  public Optional<RenjuOpening> renjuOpening() {
    List<Stone> stones = stones();
    return settings().rule() == Rule.RENJU
            && settings().size() == Rule.RENJU.defaultSize()
            && stones.size() >= 3
        ? RenjuOpening.of(stones.get(0).point(), stones.get(1).point(), stones.get(2).point())
        : Optional.empty();
  }

  /**
   * The groups of free points that give the same position, by a symmetry of the stones about any
   * point or line. At most one of each group may be offered as a fifth move.
   */
  public List<List<Point>> twins() {
    return Symmetry.twins(board());
  }

  /** Whether each player has finished a turn, which starts the clocks and ends aborting. */
  public boolean bothHaveMoved() {
    return state.bothHaveMoved();
  }

  /**
   * When the player on move must have begun their first turn, where the terms or days set a time.
   */
  public OptionalLong firstMoveDeadline() {
    return (terms().firstMoveSeconds() > 0 || settings().isSlow())
            && status() == Status.PLAYING
            && !state.isUnderWay()
        ? deadline()
        : OptionalLong.empty();
  }

  /**
   * Whether this player has yet to show that they have come to a game that can be forfeited. Any
   * accepted action shows it, and {@link Action.Join} does nothing else.
   */
  public boolean awaits(String player) {
    return state.awaits(player);
  }

  /** The number of the next move, from 1, as {@link Action.Move} needs it. */
  public int nextPly() {
    return state.progress.nextPly();
  }

  /** What the game awaits and from whom, while it is being played. */
  public Optional<Step> step() {
    return status() == Status.PLAYING ? Optional.of(state.progress.step()) : Optional.empty();
  }

  public Phase phase() {
    return state.progress.step().phase();
  }

  /** The seat that must act, while the game is being played. */
  public Optional<Color> turn() {
    return step().map(Step::seat);
  }

  /** The colour of the next stone, if one can be placed now. */
  public Optional<Color> nextStone() {
    return stepIf(Step.Place.class).map(Step::stone);
  }

  /** Where the opening wants the next stone, if it cares. */
  public Optional<Zone> zone() {
    return stepIf(Step.Place.class).map(Step.Place::zone);
  }

  /** What the seat on move may choose now; empty unless the game awaits a choice. */
  public List<Choice> choices() {
    return stepIf(Step.Choose.class).map(Step.Choose::choices).orElse(List.of());
  }

  /** The seat whose clock is running, or would be but for days off. */
  public Optional<Color> runningClock() {
    return state.clockRuns() ? turn() : Optional.empty();
  }

  /** What a seat's clock shows; 0 in a game without one. */
  public long remainingMs(Color seat, long now) {
    // A free seat starts with what the waiting player has.
    long stored =
        state
            .seats
            .get(seat)
            .or(() -> state.seats.get(seat.opponent()))
            .orElseThrow()
            .remainingMs();
    return runningClock().equals(Optional.of(seat))
        ? Math.max(0, stored - state.elapsed(now))
        : stored;
  }

  /** When a seat's days off end, if it is taking some now. */
  public OptionalLong offUntil(Color seat, long now) {
    long until = state.seats.get(seat).map(Seat::offUntil).orElse(now);
    return until > now && status() == Status.PLAYING
        ? OptionalLong.of(until)
        : OptionalLong.empty();
  }

  /** The seat whose offer stands. */
  public Optional<Color> offeredBy(Proposal proposal) {
    return state.offers.by(proposal).flatMap(this::seatOf);
  }

  /** Whether this seat has muted the other's chat. */
  public boolean hasMuted(Color seat) {
    return state.seats.get(seat).map(Seat::muted).orElse(false);
  }

  public Optional<Result> result() {
    return Optional.ofNullable(state.result);
  }

  /** The line that won the game, if one did. */
  public Optional<Line> winningLine() {
    return result()
        .filter(result -> result.reason() == Result.Reason.FIVE)
        .flatMap(
            result ->
                settings().rule().winThrough(board(), stones().get(stones().size() - 1).point()));
  }

  /** Whether the players have agreed on a rematch. */
  public boolean rematched() {
    return state.rematched;
  }

  private <S extends Step> Optional<S> stepIf(Class<S> kind) {
    return step().filter(kind::isInstance).map(kind::cast);
  }
}
