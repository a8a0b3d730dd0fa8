package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomGamesTest {
  private static final int SIZE = 9;

  @Property(tries = 300, seed = "20261225")
  void anySequenceOfActionsKeepsTheGameSoundAndReplaysToIt(
      @ForAll long seed, @ForAll Rule rule, @ForAll Opening opening, @ForAll boolean timed) {
    Random random = new Random(seed);
    TimeControl clock = timed ? new TimeControl.Fischer(40, 1) : TimeControl.NONE;
    Settings settings =
        opening.isForRenju()
            ? new Settings(Rule.RENJU, 15, opening, clock)
            : new Settings(rule, SIZE, opening, clock);
    Table table =
        new Table(
            Game.between(
                OPENER, GUEST, settings, Terms.CASUAL.withPasses(random.nextBoolean()), 0));

    for (int step = 0; step < 400; step++) {
      Game before = table.waits(random.nextInt(900)).game;
      String player = pick(random, OPENER, GUEST, OPENER, GUEST, "watcher");
      table.act(player, anyAction(random, table));

      if (player.equals("watcher")) {
        assertThat(table.game).isSameAs(before);
      }
      if (before.result().isPresent()) {
        assertThat(table.game.result()).isEqualTo(before.result());
        assertThat(table.game.stones()).isEqualTo(before.stones());
      }
      assertSound(table.game);
    }

    assertThat(Game.replay(table.events)).usingRecursiveComparison().isEqualTo(table.game);
  }

  private static void assertSound(Game game) {
    assertThat(game.board().freePoints())
        .isEqualTo(game.board().rows() * game.board().cols() - game.stones().size());
    assertThat(game.moves()).hasSize(game.nextPly() - 1);
    assertThat(game.settings().rule().judge(game.board()).winner())
        .isEqualTo(game.winningLine().map(Line::color));
    assertThat(game.turn().isPresent()).isEqualTo(game.result().isEmpty());
  }

  private static Action anyAction(Random random, Table table) {
    Proposal proposal = pick(random, Proposal.values());
    int roll = random.nextInt(1000);
    if (roll < 3) {
      return pick(
          random, new Action.Resign(), new Action.Abort(), new Action.Claim(OptionalLong.of(0)));
    }
    if (roll < 150) {
      return pick(
          random,
          new Action.Offer(proposal),
          new Action.Accept(proposal),
          new Action.Decline(proposal),
          new Action.Choose(pick(random, Choice.values())),
          new Action.Mute(random.nextBoolean()),
          new Action.Declare(random.nextInt(10)),
          new Action.OfferFifths(List.of(table.anyPoint(random))),
          new Action.Pick(table.anyPoint(random)),
          new Action.Pass(table.game.nextPly() - random.nextInt(2), Integer.MAX_VALUE, 0),
          new Action.Join());
    }
    if (table.game.status() == Status.PLAYING && table.game.phase() != Phase.PLAY && roll < 700) {
      return table.anyStep(random);
    }
    Point point =
        table
            .game
            .zone()
            .filter(Zone::inside)
            .map(Zone::from)
            .orElse(new Point(random.nextInt(SIZE + 1), random.nextInt(SIZE) + 1));
    int ply = table.game.nextPly() - (random.nextInt(10) == 0 ? 1 : 0);
    return new Action.Move(ply, point, table.game.version(), random.nextInt(1000));
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... options) {
    return options[random.nextInt(options.length)];
  }
}
