package dev.omok.server.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Named;
import dev.omok.core.engine.Motif;
import dev.omok.core.rules.Rule;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The puzzles that ship with the server, which the tuner's "puzzles" command has made. */
@Singleton
final class Catalogue {
  // The daily puzzle is on the start page, so a newcomer should have a chance at it. Its rule needs
  // no explaining.
  private static final int EASIEST_DAILY = 900;
  private static final int HARDEST_DAILY = 1300;
  private static final int MOST_DAILY_STONES = 36;
  private static final Rule DAILY_RULE = Rule.STANDARD;

  /** Ids are hashes, so their order is as good as shuffled. */
  private final Map<String, Puzzle> puzzles = new TreeMap<>();

  private final List<Puzzle> dailies;

  Catalogue() throws IOException {
    try (InputStream file = requireNonNull(Catalogue.class.getResourceAsStream("/puzzles.tsv"))) {
      new String(file.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(Catalogue::parse)
          .forEach(puzzle -> puzzles.put(puzzle.id(), puzzle));
    }
    dailies =
        all().stream()
            .filter(each -> each.rule() == DAILY_RULE && each.goal() == Puzzle.Goal.WIN)
            .filter(each -> each.rating() >= EASIEST_DAILY && each.rating() <= HARDEST_DAILY)
            .filter(each -> each.moves().split(" ", -1).length <= MOST_DAILY_STONES)
            .toList();
  }

  Collection<Puzzle> all() {
    return Collections.unmodifiableCollection(puzzles.values());
  }

  Optional<Puzzle> find(String id) {
    return Optional.ofNullable(puzzles.get(id));
  }

  /** The same for everyone, and on every node, from one midnight UTC to the next. */
  Puzzle daily(Instant now) {
    return dailies.get(
        Math.floorMod(LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay(), dailies.size()));
  }

  private static Puzzle parse(String row) {
    String[] cells = row.split("\t", -1);
    Rule rule = Named.find(Rule.class, cells[1]).orElseThrow();
    return new Puzzle(
        cells[0],
        rule,
        Integer.parseInt(cells[2]),
        Integer.parseInt(cells[3]),
        cells[4],
        cells[5],
        Named.find(Puzzle.Goal.class, cells[6]).orElseThrow(),
        Optional.of(Named.find(Motif.class, cells[7]).orElseThrow()),
        Optional.empty());
  }
}
