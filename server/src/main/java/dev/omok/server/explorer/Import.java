package dev.omok.server.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Provenance;
import dev.omok.core.format.ScoredGame;
import dev.omok.core.rules.Rule;
import dev.omok.server.explorer.GameRows.NewGame;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file into a collection, a few games for each turn of the writer. What has been added
 * stays if it breaks off, and sending the file again adds the rest.
 */
final class Import {
  /** A game with many comments and variations. Anything larger is a study. */
  static final int MAX_NODES = 2000;

  private static final int MAX_GAME_BYTES = 32 * 1024;
  private static final int GAMES_PER_WRITE = 100;

  /** After a write it rests this many times as long, so that most moves find the writer free. */
  private static final int REST_PER_WRITE = 2;

  private static final int MAX_REASONS = 100;
  private static final String OTHER_COMMENTS =
      "The collection has this game already, in a record that differs. To keep this copy's comments and variations, import it into another collection.";

  /** Bounds the work on a file of very short games. */
  private static final int MAX_ENTRIES = 100_000;

  /** A game that was left out: its place in the file, from 1, and why. */
  record Skip(int game, int line, String code, String detail) {}

  /**
   * @param games how many the collection now has
   * @param duplicates those that it had already
   * @param skipped how many could not be added, of which {@code reasons} explains the first hundred
   * @param ruleAssumed how many stated no rule and were given none, and so count as standard
   */
  record Report(
      String id,
      String name,
      int games,
      int added,
      int duplicates,
      int skipped,
      int ruleAssumed,
      List<Skip> reasons) {}

  private final CollectionStore store;
  private final String owner;
  private final Supplier<GameCollection> open;
  private final List<NewGame> batch = new ArrayList<>();

  /** The batch's games that have comments or variations, with what to say if one is not kept. */
  private final Map<Skip, NewGame> annotated = new LinkedHashMap<>();

  private final List<Skip> reasons = new ArrayList<>();
  private @Nullable String id;
  private int read;
  private int added;
  private int skipped;
  private int ruleAssumed;

  /**
   * @param open gives the collection, which is not made before the file has shown a game
   */
  Import(CollectionStore store, String owner, Supplier<GameCollection> open) {
    this.store = store;
    this.owner = owner;
    this.open = open;
  }

  /**
   * @param checkOpen throws once the client has gone
   */
  Report run(Iterator<Entry> entries, Runnable checkOpen) {
    while (entries.hasNext()) {
      if (read == MAX_ENTRIES) {
        write();
        throw Refused.tooLarge(
            "A file may hold up to "
                + MAX_ENTRIES
                + " games. So many have been read; send the rest as another file.");
      }
      take(entries.next());
      if (batch.size() == GAMES_PER_WRITE) {
        checkOpen.run();
        long start = System.nanoTime();
        write();
        LockSupport.parkNanos(REST_PER_WRITE * (System.nanoTime() - start));
      }
    }
    write();
    if (id == null) {
      Skip first = reasons.get(0);
      throw Refused.invalid(first.code, first.detail).at(first.line, 1);
    }
    reasons.sort(Comparator.comparingInt(Skip::game));
    GameCollection now = store.own(id, owner);
    return new Report(
        now.id(),
        now.name(),
        now.games(),
        added,
        read - added - skipped,
        skipped,
        ruleAssumed,
        reasons);
  }

  private void take(Entry entry) {
    read++;
    try {
      ScoredGame game = ScoredGame.of(entry);
      String sgf = Sql.storable(Format.SGF.write(writable(entry, game)));
      int bytes = sgf.getBytes(UTF_8).length;
      if (bytes > MAX_GAME_BYTES) {
        throw new FormatException(
            FormatException.Code.OVER_LIMIT,
            "A game may take up to " + MAX_GAME_BYTES / 1024 + " KiB as SGF.",
            entry.line(),
            1);
      }
      NewGame row =
          new NewGame(
              game.identity().getLeastSignificantBits(), IndexedGame.of(game, null), sgf, bytes);
      batch.add(row);
      if (entry instanceof Entry.Game found && found.tree() != null && isAnnotated(found.tree())) {
        annotated.put(new Skip(read, entry.line(), "other-comments", OTHER_COMMENTS), row);
      }
      if (entry.provenance().rule() == Provenance.Origin.ASSUMED
          && game.game().rule() == Rule.STANDARD) {
        ruleAssumed++;
      }
    } catch (FormatException e) {
      String advice =
          e.code() == FormatException.Code.OVER_LIMIT
              ? " An opening library opens on the analysis board."
              : "";
      skip(new Skip(read, e.line(), e.code().id(), e.detail() + advice));
    }
  }

  private void skip(Skip why) {
    if (skipped++ < MAX_REASONS) {
      reasons.add(why);
    }
  }

  private static boolean isAnnotated(GameTree tree) {
    return Stream.iterate(
            List.of(tree.root()), nodes -> !nodes.isEmpty(), nodes -> nodes.get(0).children())
        .anyMatch(nodes -> nodes.size() > 1 || hasRemarks(nodes.get(0)));
  }

  private static boolean hasRemarks(GameTree.Node node) {
    return !node.comment().isEmpty() || !node.labels().isEmpty() || !node.marks().isEmpty();
  }

  /**
   * A program can lose by a move off the board, which SGF cannot spell. Its result says as much.
   */
  private static Entry writable(Entry entry, ScoredGame scored) {
    GameRecord game = scored.game();
    int onBoard =
        (int)
            game.moves().stream()
                .takeWhile(move -> move.point() == null || game.setup().contains(move.point()))
                .count();
    // Cutting a tree would drop its comments, so that is stored as it is or skipped with its
    // reason.
    return onBoard == game.moves().size()
            || (entry instanceof Entry.Game read && read.tree() != null)
        ? entry
        : new Entry.Game(
            game.upTo(onBoard).withResult(scored.result()), entry.line(), entry.provenance(), null);
  }

  private void write() {
    if (batch.isEmpty()) {
      return;
    }
    id = id == null ? open.get().id() : id;
    CollectionStore.Outcome outcome = store.add(id, owner, List.copyOf(batch));
    added += outcome.added();
    if (outcome.withoutRoom() > 0) {
      throw Refused.overLimit(
          "collections-full",
          String.format(
              Locale.ROOT,
              "There was room for only %d of this file's games. An account may keep %d, and the site's space is limited too. Delete a collection, and send the file again for the rest.",
              added,
              store.maxGames));
    }
    if (outcome.added() < batch.size()) {
      for (Map.Entry<Skip, NewGame> game : annotated.entrySet()) {
        if (!store.hasRecord(id, game.getValue())) {
          skip(game.getKey());
        }
      }
    }
    batch.clear();
    annotated.clear();
  }
}
