package dev.omok.server.play.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Phase;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.RenjuOpening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.core.game.Step;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.PlayerJson;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The {@code game} object of the REST API and the socket. */
@RegisterForReflection
public record GameJson(
    String id,
    int version,
    Status status,
    Rule rule,
    int size,
    Opening opening,
    boolean listed,
    boolean rated,
    boolean passes,
    @Nullable String tournament,
    ByColor<@Nullable PlayerJson> players,
    Optional<PlayerJson> opponent,
    List<@Nullable Point> moves,
    @JsonUnwrapped TurnJson next,
    ByColor<Boolean> muted,
    Optional<ResultJson> result,
    @Nullable String rematch) {

  /** What a move changes. */
  record TurnJson(
      Optional<Color> turn,
      Optional<Color> stone,
      Phase phase,
      List<Choice> choices,
      Optional<FifthsJson> fifths,
      Optional<RenjuOpening> openingName,
      Optional<FirstMove> firstMove,
      int nextPly,
      Optional<Square> zone,
      Optional<Clocks> clock,
      List<Forbidden> forbidden,
      List<Line> overlines,
      List<Line> blocked,
      StandingOffers offers,
      Optional<Integer> takebackStones,
      ByColor<List<String>> can) {}

  /**
   * The fifth moves, while an opening is about them.
   *
   * @param count how many are to be offered, or before that is declared, the most that can be
   * @param points those on offer
   * @param twins while they are being chosen, the groups of which only one point may be offered
   */
  record FifthsJson(int count, List<Point> points, List<List<Point>> twins) {}

  /** The time that is left for a first move, where the game's terms set one. */
  record FirstMove(long inMs, boolean forfeits) {}

  record Square(boolean inside, Point from, Point to) {}

  record Clocks(
      long blackMs,
      long whiteMs,
      Optional<Color> running,
      long resumesInMs,
      @JsonUnwrapped ClockJson control,
      @JsonUnwrapped @Nullable Dates dates) {}

  /**
   * What only a slow game's clock has.
   *
   * @param deadline when the player on move runs out of time
   * @param offUntil when each player's days off end, while they are taking some
   */
  record Dates(Optional<Instant> deadline, ByColor<@Nullable Instant> offUntil) {}

  record StandingOffers(Optional<Color> draw, Optional<Color> takeback, Optional<Color> rematch) {}

  record ResultJson(@Nullable Color winner, Result.Reason reason, List<Point> line) {}

  private static final List<Map.Entry<String, Action>> ABILITIES =
      List.of(
          Map.entry("abort", new Action.Abort()),
          Map.entry("resign", new Action.Resign()),
          Map.entry("draw", new Action.Offer(Proposal.DRAW)),
          Map.entry("takeback", new Action.Offer(Proposal.TAKEBACK)),
          Map.entry("rematch", new Action.Offer(Proposal.REMATCH)));

  public static GameJson of(GameView view) {
    Game game = view.game();
    return new GameJson(
        view.id(),
        game.version(),
        game.status(),
        game.settings().rule(),
        game.settings().size(),
        game.settings().opening(),
        view.listed(),
        game.terms().rated(),
        game.terms().passes(),
        view.showsTournament() ? game.terms().tournament() : null,
        ByColor.of(seat -> view.player(seat).map(PlayerJson::of).orElse(null)),
        Optional.ofNullable(view.invited()).map(view.players()::get).map(PlayerJson::of),
        game.moves(),
        turn(view),
        ByColor.of(game::hasMuted),
        result(game),
        game.rematched() ? GameIds.rematchOf(view.id()) : null);
  }

  static TurnJson turn(GameView view) {
    Game game = view.game();
    Verdict marks = game.settings().rule().judge(game.board());
    Color stone = game.nextStone().orElse(null);
    return new TurnJson(
        game.turn(),
        game.nextStone(),
        game.phase(),
        game.choices(),
        game.step().flatMap(step -> fifths(game, step)),
        game.renjuOpening(),
        firstMove(view),
        game.nextPly(),
        game.zone().map(zone -> new Square(zone.inside(), zone.from(), zone.to())),
        ClockJson.of(game.settings().clock()).map(control -> clocks(view, control)),
        marks.forbidden().stream().filter(foul -> foul.color() == stone).toList(),
        marks.overlines(),
        marks.blocked(),
        new StandingOffers(
            game.offeredBy(Proposal.DRAW),
            game.offeredBy(Proposal.TAKEBACK),
            game.offeredBy(Proposal.REMATCH)),
        takebackStones(view),
        ByColor.of(
            seat -> game.player(seat).map(player -> abilities(view, player)).orElse(List.of())));
  }

  static Optional<ResultJson> result(Game game) {
    List<Point> line = game.winningLine().map(Line::stones).orElse(List.of());
    return game.result().map(result -> new ResultJson(result.winner(), result.reason(), line));
  }

  private static Optional<FifthsJson> fifths(Game game, Step step) {
    if (step instanceof Step.Declare declare) {
      return Optional.of(new FifthsJson(declare.most(), List.of(), List.of()));
    }
    if (step instanceof Step.OfferFifths offer) {
      return Optional.of(new FifthsJson(offer.count(), List.of(), game.twins()));
    }
    if (step instanceof Step.Pick pick) {
      return Optional.of(new FifthsJson(pick.points().size(), pick.points(), List.of()));
    }
    return step instanceof Step.Choose && game.declared().isPresent()
        ? Optional.of(new FifthsJson(game.declared().getAsInt(), List.of(), List.of()))
        : Optional.empty();
  }

  private static Optional<FirstMove> firstMove(GameView view) {
    Game game = view.game();
    OptionalLong deadline = game.firstMoveDeadline();
    if (deadline.isEmpty()) {
      return Optional.empty();
    }
    long inMs = Math.max(0, deadline.getAsLong() - view.now()) + view.heldForMs();
    return Optional.of(new FirstMove(inMs, game.terms().forfeits()));
  }

  private static Clocks clocks(GameView view, ClockJson control) {
    return new Clocks(
        view.game().remainingMs(Color.BLACK, view.now()),
        view.game().remainingMs(Color.WHITE, view.now()),
        view.game().runningClock(),
        view.game().result().isPresent() ? 0 : view.heldForMs(),
        control,
        view.game().settings().isSlow() ? dates(view) : null);
  }

  private static Dates dates(GameView view) {
    Game game = view.game();
    return new Dates(
        game.turn().flatMap(seat -> view.dateOf(game.deadline())),
        ByColor.of(seat -> view.dateOf(game.offUntil(seat, view.now())).orElse(null)));
  }

  /** How many moves the takeback that is asked for would remove, found by trying it. */
  private static Optional<Integer> takebackStones(GameView view) {
    Game game = view.game();
    return game.offeredBy(Proposal.TAKEBACK)
        .flatMap(seat -> game.player(seat.opponent()))
        .map(asked -> game.decide(asked, new Action.Accept(Proposal.TAKEBACK), view.now()))
        .map(
            decision ->
                decision instanceof Decision.Accepted accepted
                    ? game.after(accepted.events().get(0))
                    : null)
        .map(after -> game.nextPly() - after.nextPly());
  }

  /** Found by asking the game, so that the buttons can never disagree with the rules. */
  private static List<String> abilities(GameView view, String player) {
    List<String> abilities = new ArrayList<>();
    for (Map.Entry<String, Action> ability : ABILITIES) {
      if (isAccepted(view, player, ability.getValue())) {
        abilities.add(ability.getKey());
      }
    }
    if (isAccepted(view, player, new Action.Pass(view.game().nextPly(), Integer.MAX_VALUE, 0))) {
      abilities.add("pass");
    }
    return abilities;
  }

  private static boolean isAccepted(GameView view, String player, Action action) {
    return view.game().decide(player, action, view.now()) instanceof Decision.Accepted;
  }
}
