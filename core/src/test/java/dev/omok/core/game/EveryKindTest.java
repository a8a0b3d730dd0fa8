package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Java 17 cannot check that a chain of instanceof covers a sealed type. Here a new kind of action
 * or event fails until it has an example, and the example fails until {@link Referee} and {@link
 * GameState} handle it.
 */
class EveryKindTest {
  /** An action that is accepted at its table, and the kind of event that it leads to. */
  record Example(Table table, String player, Action action, Class<? extends Event> event) {}

  /** The actions that take a step of the game, and so must be made in the player's own time. */
  private static final List<Action> STEPS =
      List.of(
          new Action.Move(3, new Point(1, 1), Integer.MAX_VALUE, 0),
          new Action.Choose(Choice.BLACK),
          new Action.Declare(1),
          Table.fifths("a1"),
          new Action.Pick(new Point(1, 1)),
          new Action.Pass(3, Integer.MAX_VALUE, 0));

  /** The rest, which may still arrive while the flag waits for a late move. */
  private static final List<Action> OTHERS =
      List.of(
          new Action.Join(),
          new Action.Resign(),
          new Action.Abort(),
          new Action.Offer(Proposal.DRAW),
          new Action.Accept(Proposal.DRAW),
          new Action.Decline(Proposal.DRAW),
          new Action.Claim(OptionalLong.empty()),
          new Action.Mute(true),
          new Action.TakeDaysOff(1));

  static Stream<Example> examples() {
    Action takeback = new Action.Offer(Proposal.TAKEBACK);
    Action rematch = new Action.Offer(Proposal.REMATCH);
    return Stream.of(
        new Example(Table.waiting(1000), GUEST, new Action.Join(), Event.Joined.class),
        new Example(
            Table.on(Terms.CASUAL.withFirstMove(30, true), Opening.FREE, TimeControl.NONE),
            GUEST,
            new Action.Join(),
            Event.Arrived.class),
        new Example(begun(), OPENER, begun().move("a1"), Event.Moved.class),
        new Example(
            Table.untimed(Opening.SWAP2).play("h8 h9 j10"),
            GUEST,
            new Action.Choose(Choice.BLACK),
            Event.Chose.class),
        new Example(fourStones(), GUEST, new Action.Declare(1), Event.Declared.class),
        new Example(oneToOffer(), OPENER, Table.fifths("a15"), Event.OfferedFifths.class),
        new Example(
            oneToOffer().next(Table.fifths("a15")),
            GUEST,
            new Action.Pick(new Point(1, 1)),
            Event.Moved.class),
        new Example(
            Table.on(Terms.CASUAL.withPasses(true), Opening.FREE, TimeControl.NONE)
                .play("h8 h9 h10"),
            GUEST,
            new Action.Pass(4, Integer.MAX_VALUE, 0),
            Event.Passed.class),
        new Example(begun(), GUEST, new Action.Resign(), Event.Ended.class),
        new Example(Table.untimed(Opening.FREE), GUEST, new Action.Abort(), Event.Ended.class),
        new Example(begun(), GUEST, takeback, Event.Offered.class),
        new Example(
            begun().does(GUEST, takeback),
            OPENER,
            new Action.Accept(Proposal.TAKEBACK),
            Event.TookBack.class),
        new Example(
            begun().does(GUEST, takeback),
            OPENER,
            new Action.Decline(Proposal.TAKEBACK),
            Event.Declined.class),
        new Example(
            begun().waits(Deadlines.CLAIM_WITHOUT_CLOCK_MS),
            GUEST,
            new Action.Claim(OptionalLong.of(0)),
            Event.Ended.class),
        new Example(begun(), GUEST, new Action.Mute(true), Event.Muted.class),
        new Example(Table.slow(3), GUEST, new Action.TakeDaysOff(1), Event.TookDaysOff.class),
        new Example(
            begun().does(GUEST, new Action.Resign()).does(GUEST, rematch),
            OPENER,
            rematch,
            Event.Rematched.class));
  }

  @Test
  void everyKindOfActionHasAnExample() {
    assertThat(kindsOf(examples().map(Example::action)))
        .containsOnly(Action.class.getPermittedSubclasses());
  }

  @Test
  void everyKindOfEventHasAnExample() {
    List<Class<?>> kinds = new ArrayList<>(List.of(Event.Created.class));
    examples().forEach(example -> kinds.add(example.event()));
    assertThat(kinds).containsOnly(Event.class.getPermittedSubclasses());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anActionLeadsToItsEventWhichChangesMoreThanTheVersion(Example example) {
    Table table = example.table();
    Game before = table.game;
    table.does(example.player(), example.action());
    assertThat(table.events).last().isInstanceOf(example.event());
    assertThat(table.game)
        .usingRecursiveComparison()
        .ignoringFields("state.version")
        .isNotEqualTo(before);
  }

  @Test
  void aStepAndNothingElseIsTooLateTheMomentTheClockIsEmpty() {
    assertThat(kindsOf(Stream.concat(STEPS.stream(), OTHERS.stream())))
        .containsOnly(Action.class.getPermittedSubclasses());
    Table table =
        Table.of(Rule.STANDARD, 15, Opening.FREE, new TimeControl.Fischer(1, 0))
            .play("h8 h9")
            .waits(1000);
    assertThat(table.clock(Color.BLACK)).isZero();
    assertThat(STEPS)
        .allMatch(
            action -> table.game.decide(OPENER, action, table.now) instanceof Decision.TooLate);
    assertThat(OTHERS)
        .noneMatch(
            action -> table.game.decide(OPENER, action, table.now) instanceof Decision.TooLate);
  }

  private static List<Class<?>> kindsOf(Stream<Action> actions) {
    return actions.<Class<?>>map(Action::getClass).toList();
  }

  private static Table begun() {
    return Table.untimed(Opening.FREE).play("h8 h9");
  }

  private static Table fourStones() {
    return Table.soosyrv("h8 h9 i9", "g7");
  }

  private static Table oneToOffer() {
    return fourStones().next(new Action.Declare(1)).choose(Choice.STAY);
  }
}
