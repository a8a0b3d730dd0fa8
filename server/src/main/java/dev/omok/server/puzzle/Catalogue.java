package dev.omok.server.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;

/** The puzzles that ship with the server, which the tuner's "puzzles" command has made. */
@Singleton
final class Catalogue {
  /** The next puzzle is one of this many that are nearest to the player's rating. */
  private static final int CHOICE = 25;

  // The ratings of daily puzzles: a challenge, but one that most players can meet.
  private static final int EASIEST_DAILY = 1400;
  private static final int HARDEST_DAILY = 1900;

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
            .filter(each -> each.rating() >= EASIEST_DAILY && each.rating() <= HARDEST_DAILY)
            .toList();
  }

  List<Puzzle> all() {
    return List.copyOf(puzzles.values());
  }

  Optional<Puzzle> find(String id) {
    return Optional.ofNullable(puzzles.get(id));
  }

  /** The same for everyone, and on every node, from one midnight UTC to the next. */
  Puzzle daily(Instant now) {
    return dailies.get(
        Math.floorMod(LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay(), dailies.size()));
  }

  /** A puzzle near a rating, and a new one as long as there is one. Empty if the rule has none. */
  Optional<Puzzle> near(double rating, Optional<Rule> rule, Predicate<String> seen) {
    List<Puzzle> ofRule =
        all().stream().filter(each -> each.rule() == rule.orElse(each.rule())).toList();
    List<Puzzle> fresh = ofRule.stream().filter(each -> !seen.test(each.id())).toList();
    List<Puzzle> nearest =
        (fresh.isEmpty() ? ofRule : fresh)
            .stream()
                .sorted(Comparator.comparingDouble(each -> Math.abs(each.rating() - rating)))
                .limit(CHOICE)
                .toList();
    return nearest.isEmpty()
        ? Optional.empty()
        : Optional.of(nearest.get(ThreadLocalRandom.current().nextInt(nearest.size())));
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
        Optional.empty());
  }
}
