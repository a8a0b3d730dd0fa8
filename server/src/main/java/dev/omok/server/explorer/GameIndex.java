package dev.omok.server.explorer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.server.platform.db.Database;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The segments that have been asked for lately, within a share of the heap. The database holds only
 * a row for each game, so an import writes little and a crash leaves no count behind its games.
 */
@Singleton
// Caffeine picks these classes by name for a weighted cache, and Quarkus does not register them.
@RegisterForReflection(
    classNames = {
      "com.github.benmanes.caffeine.cache.SSMWA",
      "com.github.benmanes.caffeine.cache.PSAMW"
    })
final class GameIndex {
  /** With 512 MB, that holds some 130,000 games. Beyond it, answers are as right but slower. */
  private static final int HEAP_SHARE = 6;

  /** So that no read holds up a list for long. */
  private static final int GAMES_PER_READ = 2048;

  private record Range(String source, int from, int to) {}

  private final Database database;
  private final Cache<Range, Segment> segments =
      Caffeine.newBuilder()
          .maximumWeight(Runtime.getRuntime().maxMemory() / HEAP_SHARE)
          .weigher((Range range, Segment segment) -> segment.bytes())
          .expireAfterAccess(Duration.ofHours(1))
          .executor(Runnable::run)
          .build();

  GameIndex(Database database) {
    this.database = database;
  }

  /**
   * Visits the segments that hold a source's games, one at a time. It blocks. Their lengths are
   * falling powers of two, so a new game leaves all but the smallest as they were.
   */
  void forEach(Source source, Consumer<Segment> visit) {
    for (int from = 0; from < source.games(); ) {
      int length = Math.min(Integer.highestOneBit(source.games() - from), Segment.MAX_GAMES);
      visit.accept(segments.get(new Range(source.id(), from, from + length), this::load));
      from += length;
    }
  }

  /** Frees a deleted source's memory on this node. The others let it expire. */
  void forget(String source) {
    segments.asMap().keySet().removeIf(range -> range.source.equals(source));
  }

  private Segment load(Range range) {
    List<IndexedGame> games = new ArrayList<>();
    Map<String, String> texts = new HashMap<>();
    for (int from = range.from; from < range.to; from += GAMES_PER_READ) {
      int start = from;
      int end = Math.min(range.to, from + GAMES_PER_READ);
      games.addAll(
          database.export(sql -> GameRows.read(sql, range.source, start, end, texts)).join());
    }
    if (games.size() != range.to - range.from) {
      throw GameCollection.unknown(); // It was deleted meanwhile.
    }
    return new Segment(range.from, games);
  }
}
