package dev.omok.server.puzzle;

import dev.omok.core.format.GameRecord;
import dev.omok.server.picture.Sequence;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Previews of puzzles: the position and the task, with no word of the answer, its kind or its
 * length.
 */
@Singleton
final class PuzzlePreviews implements Previewer {
  private final Catalogue catalogue;
  private final Puzzles puzzles;
  private final InstantSource clock;

  PuzzlePreviews(Catalogue catalogue, Puzzles puzzles, InstantSource clock) {
    this.catalogue = catalogue;
    this.puzzles = puzzles;
    this.clock = clock;
  }

  @Override
  public Set<String> pages() {
    return Set.of("puzzles");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    return link.parameter("daily")
        .map(asked -> catalogue.daily(clock.instant()))
        .or(() -> link.parameter("id").map(puzzles::find))
        .map(puzzle -> preview(puzzle, link.texts()));
  }

  private static Preview preview(Puzzle puzzle, Texts texts) {
    Sequence sequence = Sequence.of(GameRecord.of(puzzle.size(), puzzle.rule(), puzzle.stones()));
    String color = texts.get("color." + puzzle.position().turn().id());
    return new Preview(
        texts.get(
            puzzle.goal() == Puzzle.Goal.WIN ? "preview.puzzle" : "preview.puzzle.defend",
            Map.of("color", color)),
        sequence.terms(texts),
        sequence.cardPath());
  }
}
