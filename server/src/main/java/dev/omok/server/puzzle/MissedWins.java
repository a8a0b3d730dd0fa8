package dev.omok.server.puzzle;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Tactic;
import dev.omok.core.format.Entry;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.json.SolverInputs;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.PlayerJson;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Makes puzzles of the wins that a player missed. Their games are searched only when they ask for a
 * puzzle, so that players who never do cost the engine nothing.
 */
@Singleton
final class MissedWins {
  private static final int LATEST_GAMES = 40;

  /** A game takes about a quarter of a second, for which the player waits. */
  private static final int GAMES_AT_ONCE = 2;

  private static final int PER_GAME = 2;
  private static final long FINDING_NODES = 10_000;
  private static final int ID_LENGTH = 10;

  private final GameLists lists;
  private final GameRecords games;
  private final OwnPuzzleStore store;
  private final EnginePool engines;
  private final Secrets secrets;

  MissedWins(
      GameLists lists,
      GameRecords games,
      OwnPuzzleStore store,
      EnginePool engines,
      Secrets secrets) {
    this.lists = lists;
    this.games = games;
    this.store = store;
    this.engines = engines;
    this.secrets = secrets;
  }

  /** Searches the latest of the player's finished games that have not been searched. */
  CompletableFuture<?> lookFor(String player, String address) {
    return lists
        .of(player, LATEST_GAMES, 0)
        .thenCompose(
            latest ->
                store.unsearched(
                    player, latest.stream().filter(game -> game.result().isPresent()).toList()))
        .thenCompose(
            unsearched ->
                CompletableFuture.allOf(
                    unsearched.stream()
                        .limit(GAMES_AT_ONCE)
                        .map(game -> search(player, game, address))
                        .toArray(CompletableFuture[]::new)));
  }

  private CompletableFuture<?> search(String player, GameSummary game, String address) {
    PlayerJson black = game.players().black();
    Color color = black != null && black.player().id().equals(player) ? Color.BLACK : Color.WHITE;
    Puzzle.Origin origin = new Puzzle.Origin(player, game.id());
    return games
        .record(game.id())
        .thenCompose(
            record ->
                engines.puzzle(address, share -> puzzles(record, color, origin, share.patient())))
        .thenCompose(found -> store.add(player, game.id(), found));
  }

  /** A puzzle's moves alternate from Black, so a game is searched up to its first pass. */
  private List<Puzzle> puzzles(GameRecord game, Color color, Puzzle.Origin origin, Budget budget) {
    List<Point> moves = game.moves().stream().map(Move::point).takeWhile(Objects::nonNull).toList();
    List<Position> positions = SolverInputs.game(new Entry.Game(game, 1));
    List<Puzzle> found = new ArrayList<>();
    Solver solver = new Solver();
    for (int ply = moves.size() - 1; ply >= 0 && found.size() < PER_GAME; ply--) {
      Position position = positions.get(ply);
      Optional<Tactic> win =
          position.turn() == color
              ? Tactic.find(solver, position, budget.capped(FINDING_NODES))
              : Optional.empty();
      if (win.isPresent()
          && !keepsWin(position, moves.get(ply), budget)
          && keepsWin(position, win.get().line().get(0), budget)) {
        found.add(
            new Puzzle(
                secrets.id(ID_LENGTH),
                game.rule(),
                game.size(),
                (int) win.get().rating(),
                Puzzle.text(moves.subList(0, ply), game.size()),
                Puzzle.text(win.get().line(), game.size()),
                Puzzle.Goal.WIN,
                Optional.of(win.get().motif()),
                Optional.of(origin)));
      }
    }
    return found;
  }

  private static boolean keepsWin(Position position, Point move, Budget budget) {
    Defence.Outcome outcome = Defence.to(position, move, budget).outcome();
    return outcome == Defence.Outcome.HOPELESS || outcome == Defence.Outcome.TOO_LATE;
  }
}
