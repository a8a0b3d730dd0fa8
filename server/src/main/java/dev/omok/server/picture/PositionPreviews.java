package dev.omok.server.picture;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Names;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Previews of the addresses that hold a position whole, and of the start page. */
@Singleton
public final class PositionPreviews implements Previewer {
  /** A short win on a small board, for a link that has no board of its own. */
  public static String emblem() {
    return new PositionQuery(Rule.STANDARD, "9", "e5e6f6d4g7f5d6f4c7g4e4d5h8c4i9", null, null)
        .sequence()
        .cardPath();
  }

  @Override
  public Set<String> pages() {
    return Set.of("start", "check", "analysis", "review");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    Texts texts = link.texts();
    if (link.page().equals("start")) {
      return Optional.of(
          new Preview(texts.get("preview.site"), texts.get("preview.site.about"), emblem()));
    }
    Map<String, String> query = link.query();
    // Only the checker takes stones without moves, and the other pages open a game or a study
    // first.
    boolean checker = link.page().equals("check");
    boolean byMoves = query.containsKey("moves");
    boolean byStones =
        checker && !byMoves && (query.containsKey("black") || query.containsKey("white"));
    if (!(byMoves || byStones)
        || (!checker && (query.containsKey("game") || query.containsKey("study")))) {
      return Optional.empty();
    }
    Sequence sequence =
        new PositionQuery(
                link.parameter("rule").flatMap(id -> Named.find(Rule.class, id)).orElse(null),
                query.getOrDefault("size", checker && byMoves ? "15" : null),
                query.get("moves"),
                byStones ? query.get("black") : null,
                byStones ? query.get("white") : null)
            .sequence()
            .upTo(link.ply().orElse(null));
    int moves = sequence.moves().size();
    String title =
        moves == 0
            ? texts.get("preview.position")
            : texts.get("preview.position.after", Map.of("ply", moves));
    String outcome = winner(sequence).map(color -> texts.get("outcome." + color.id())).orElse("");
    return Optional.of(
        new Preview(title, Preview.facts(outcome, sequence.terms(texts)), sequence.cardPath()));
  }

  /** A foul loses a game, though it leaves no five on the board. */
  private static Optional<Color> winner(Sequence sequence) {
    return sequence.moves().isEmpty()
        ? sequence.rule().judge(sequence.setup()).winner()
        : new GameRecord(sequence.setup(), sequence.rule(), sequence.moves(), Names.UNKNOWN, null)
            .replay()
            .winner();
  }
}
