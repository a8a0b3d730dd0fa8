package dev.omok.core.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Board;
import dev.omok.core.board.Orientation;
import dev.omok.core.board.Point;
import dev.omok.core.board.PositionKey;
import dev.omok.core.rules.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Folds games and opening libraries into one tree. Lines that are the same on a turned or mirrored
 * board become one, which lies as it was first seen. Each move counts the games that played it
 * after the moves above it. It is not thread-safe.
 */
public final class OpeningBook {
  /** SGF's properties that name points, which turn with the board. */
  private static final Set<String> ON_POINTS = Set.of("LB", "MA", "CR", "SQ", "TR");

  /** Those that say something of a position or a move, whichever game it is from. */
  private static final Set<String> OF_POSITIONS =
      Set.of("C", "N", "BM", "DO", "IT", "TE", "GB", "GW", "DM", "UC", RenLib.START_PROPERTY);

  /**
   * A node of the input that is still to be added.
   *
   * @param parent the book's node for the position before it
   * @param way how the input is turned to lie as the book does
   * @param played whether it is on a game's main line
   */
  private record Visit(
      GameTree.Node node, int parent, int ply, PositionKey key, Orientation way, boolean played) {}

  private final int depth;
  private final Predicate<GameRecord> wanted;
  private final Set<UUID> seen = new HashSet<>();
  private final BookNodes nodes = new BookNodes();
  private @Nullable Rule rule;

  /** What the first input is read as, in case none states a rule. A library is read as renju. */
  private @Nullable Rule assumed;

  private int size;

  /**
   * @param depth how many moves of each line to keep
   * @param wanted which games to count. Libraries are always taken
   */
  public OpeningBook(int depth, Predicate<GameRecord> wanted) {
    this.depth = depth;
    this.wanted = wanted;
  }

  /**
   * Adds a game, which counts once however often it comes, or a library: a tree with variations
   * that states neither names nor a result.
   *
   * @throws FormatException if it cannot be added, in which case nothing has changed
   */
  public void add(Entry entry) {
    GameTree tree = entry.asTree();
    GameRecord game = tree.mainLine();
    boolean library = game.names().equals(Names.UNKNOWN) && game.result() == null && forks(tree);
    if (!library && !wanted.test(game)) {
      return;
    }
    ScoredGame scored = ScoredGame.of(entry);
    check(entry, tree);
    // A second copy is not counted, but it may be the one with the comments.
    boolean counts = !library && seen.add(scored.identity());
    walk(tree, library ? null : scored, counts);
  }

  /**
   * The tree so far, with the most played move first.
   *
   * @param leastGames leaves out the moves that fewer games played, unless a library has them
   * @throws FormatException if nothing has been added
   */
  public GameTree tree(int leastGames) {
    if (assumed == null) {
      throw new FormatException(FormatException.Code.NO_GAME, "No game is left to merge.", 1, 1);
    }
    NodeTable table = nodes.toTable(leastGames);
    List<Move> mainLine = new ArrayList<>();
    for (int at = table.firstChild(0); at != NodeTable.NONE; at = table.firstChild(at)) {
      mainLine.add(requireNonNull(table.move(at)));
    }
    Rule stated = requireNonNullElse(rule, assumed);
    return new GameTree(
        new GameRecord(Board.empty(size), stated, mainLine, Names.UNKNOWN, null), table);
  }

  private void check(Entry entry, GameTree tree) {
    GameRecord game = tree.mainLine();
    boolean statesRule = entry.provenance().rule() != Provenance.Origin.ASSUMED;
    String fault = null;
    if (size != 0 && game.size() != size) {
      fault = "This board is " + game.size() + " a side, and the earlier ones are " + size + ".";
    } else if (statesRule && rule != null && game.rule() != rule) {
      fault =
          "This game's rule is "
              + game.rule().id()
              + ", and the earlier ones' is "
              + rule.id()
              + ".";
    } else if (Undecoded.isIn(entry) && !tree.nodes().isAscii()) {
      throw new FormatException(
          FormatException.Code.WRONG_CHARSET,
          "These comments did not decode, and would be written damaged. " + Undecoded.ADVICE,
          entry.line(),
          1);
    } else if (nodes.size() + tree.nodeCount() > GameTree.MAX_NODES) {
      fault = "A tree may have up to " + GameTree.MAX_NODES + " moves. Merge to a smaller depth.";
    } else if (IntStream.range(0, tree.nodeCount())
        .anyMatch(
            node ->
                tree.nodes().properties(node).stream()
                    .anyMatch(one -> one.name().matches("A[BWE]")))) {
      fault = "A variation has set-up stones, which a merged tree has no place for.";
    }
    if (fault != null) {
      throw new FormatException(FormatException.Code.UNWRITABLE, fault, entry.line(), 1);
    }
    size = game.size();
    assumed = assumed == null ? game.rule() : assumed;
    rule = statesRule ? game.rule() : rule;
  }

  private void walk(GameTree tree, @Nullable ScoredGame game, boolean counts) {
    int lastPly = game == null ? 0 : Math.min(depth, game.points().size());
    Result result = game == null ? null : game.result();
    if (counts) {
      nodes.count(0, result);
    }
    Deque<Visit> visits = new ArrayDeque<>();
    visits.push(
        new Visit(
            tree.root(), 0, 0, PositionKey.empty(size, 0), Orientation.UPRIGHT, game != null));
    while (!visits.isEmpty()) {
      Visit visit = visits.pop();
      Move move = visit.node.move();
      if (move != null) {
        if (visit.ply == (visit.played ? lastPly : depth)) {
          continue;
        }
        visit = play(visit, move);
        if (!visit.played) {
          nodes.keep(visit.parent);
        } else if (counts) {
          nodes.count(visit.parent, result);
        }
      }
      copyProperties(visit);
      List<GameTree.Node> children = visit.node.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        visits.push(
            new Visit(
                children.get(i),
                visit.parent,
                visit.ply,
                visit.key,
                visit.way,
                visit.played && i == 0));
      }
    }
  }

  /**
   * Follows the book where any of the position's symmetries leads there, and else adds the move.
   */
  private Visit play(Visit visit, Move move) {
    Orientation way =
        visit.key.waysTo(visit.key.hash(visit.way)).stream()
            .filter(each -> nodes.child(visit.parent, turned(move, each)) != NodeTable.NONE)
            .findFirst()
            .orElse(visit.way);
    int child = nodes.childOrNew(visit.parent, turned(move, way));
    PositionKey key = visit.key.after(move.color(), move.point());
    return new Visit(visit.node, child, visit.ply + 1, key, way, visit.played);
  }

  private Move turned(Move move, Orientation way) {
    return move.point() == null ? move : new Move(move.color(), way.apply(move.point(), size));
  }

  private void copyProperties(Visit visit) {
    for (NodeTable.Property property : visit.node.properties()) {
      String name = property.name();
      if (OF_POSITIONS.contains(name)) {
        nodes.describe(visit.parent, property);
      } else if (ON_POINTS.contains(name)) {
        String[] parts =
            name.equals("LB") ? property.value().split(":", 2) : new String[] {property.value()};
        for (Point point : SgfValues.points(parts[0].strip())) {
          if (Math.max(point.row(), point.col()) <= size) {
            parts[0] = SgfValues.text(visit.way.apply(point, size));
            nodes.describe(visit.parent, new NodeTable.Property(name, String.join(":", parts)));
          }
        }
      }
    }
  }

  private static boolean forks(GameTree tree) {
    return IntStream.range(0, tree.nodeCount())
        .anyMatch(node -> tree.nodes().nextSibling(node) != NodeTable.NONE);
  }
}
