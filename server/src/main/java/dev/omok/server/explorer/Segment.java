package dev.omok.server.explorer;

import dev.omok.core.board.Orientation;
import dev.omok.core.board.Point;
import dev.omok.core.board.PositionKey;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A run of one source's games, with a sorted list of all their positions. Stored games never
 * change, so neither does a segment, and no node has to tell another that one is out of date.
 */
final class Segment {
  private static final int GAME_BITS = 14;
  private static final int PLY_BITS = 6;
  private static final int PLACE_BITS = GAME_BITS + PLY_BITS;

  static final int MAX_GAMES = 1 << GAME_BITS;

  /** A position that this many games reach is counted once, and not for each question. */
  private static final int POPULAR = 64;

  /** About what a game, its texts and its share of the tallies take of the heap. */
  private static final int BYTES_PER_GAME = 300;

  final int first;
  final List<IndexedGame> games;

  /** Each holds the top of a position's canonical hash, then the game's place, then the ply. */
  private final long[] positions;

  private final Map<Long, Tally> popular = new ConcurrentHashMap<>();

  Segment(int first, List<IndexedGame> games) {
    this.first = first;
    this.games = games;
    positions = new long[games.stream().mapToInt(game -> lastPly(game) + 1).sum()];
    int filled = 0;
    for (int place = 0; place < games.size(); place++) {
      IndexedGame game = games.get(place);
      PositionKey key = game.keyAfter(0);
      for (int ply = 0; ply <= lastPly(game); ply++) {
        positions[filled++] = top(key.canonical()) | (long) place << PLY_BITS | ply;
        key = key.after(IndexedGame.colorOf(ply), game.move(ply));
      }
    }
    Arrays.sort(positions);
  }

  int bytes() {
    int texts =
        games.stream()
            .mapToInt(game -> game.black().length() + game.white().length() + game.event().length())
            .sum();
    return Long.BYTES * positions.length + BYTES_PER_GAME * games.size() + texts;
  }

  /** The caller must not change what it gets. */
  Tally tally(long canonical, GameFilter filter) {
    int from = indexOf(top(canonical));
    int to = indexOf(top(canonical) | (1 << PLACE_BITS) - 1);
    return filter.equals(GameFilter.ALL) && to - from >= POPULAR
        ? popular.computeIfAbsent(canonical, same -> count(canonical, from, to, filter))
        : count(canonical, from, to, filter);
  }

  private Tally count(long canonical, int from, int to, GameFilter filter) {
    Tally tally = new Tally();
    int counted = -1;
    // Backwards, since later games are the likelier samples, and a game that passed back into the
    // position then counts with the move that left it.
    for (int i = to - 1; i >= from; i--) {
      int place = (int) (positions[i] >>> PLY_BITS) & MAX_GAMES - 1;
      int ply = (int) positions[i] & (1 << PLY_BITS) - 1;
      IndexedGame game = games.get(place);
      if (place == counted || !filter.accepts(game)) {
        continue;
      }
      List<Orientation> ways = game.keyAfter(ply).waysTo(canonical);
      if (!ways.isEmpty()) {
        counted = place;
        Point next = game.move(ply);
        tally.add(
            new Tally.Sample(game, first + place, ply),
            next == null ? null : usual(ways.stream().map(way -> way.apply(next, game.size()))));
      }
    }
    return tally;
  }

  /** Of symmetric moves, the one that books show: the highest, and then the furthest right. */
  static Point usual(Stream<Point> twins) {
    return twins
        .min(Comparator.comparingInt(Point::row).thenComparingInt(point -> -point.col()))
        .orElseThrow();
  }

  private int indexOf(long entry) {
    int found = Arrays.binarySearch(positions, entry);
    return found >= 0 ? found : -found - 1;
  }

  private static long top(long hash) {
    return hash >> PLACE_BITS << PLACE_BITS;
  }

  private static int lastPly(IndexedGame game) {
    return Math.min(game.plies(), IndexedGame.DEPTH);
  }
}
