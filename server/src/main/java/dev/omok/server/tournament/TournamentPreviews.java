package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.omok.core.format.GameRecord;
import dev.omok.core.game.Settings;
import dev.omok.server.picture.Sequence;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.play.GameWords;
import dev.omok.server.play.store.GameRecords;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Previews of tournaments: where one stands, its terms, and the top board of its latest round. */
@Singleton
final class TournamentPreviews implements Previewer {
  private final TournamentViews views;
  private final GameRecords records;

  TournamentPreviews(TournamentViews views, GameRecords records) {
    this.views = views;
    this.records = records;
  }

  @Override
  public Set<String> pages() {
    return Set.of("tournament");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    Texts texts = link.texts();
    Tournament tournament = views.current(link.id());
    TournamentJson whole = views.whole(tournament).join();
    Plan plan = tournament.plan();
    Settings settings = plan.settings();
    GameRecord board =
        whole.pairings().stream()
            .filter(pairing -> pairing.round() == tournament.round() && pairing.gameId() != null)
            .findFirst()
            .map(pairing -> records.record(requireNonNull(pairing.gameId())).join())
            .orElseGet(() -> GameRecord.of(settings.size(), settings.rule(), List.of()));
    String organiser = texts.name(whole.heading().organiser().name());
    String description =
        Preview.facts(
            standing(whole, texts),
            texts.get("preview.tournament.by", Map.of("name", organiser)),
            texts.get("cup." + plan.system().id()),
            texts.get("cup.players", Map.of("players", whole.heading().players())),
            GameWords.terms(settings, plan.terms().rated(), texts));
    return Optional.of(new Preview(plan.name(), description, Sequence.of(board).cardPath()));
  }

  private static String standing(TournamentJson whole, Texts texts) {
    return switch (whole.heading().status()) {
      case CREATED -> texts.get("preview.tournament.created");
      case PLAYING ->
          texts.get(
              "cup.round.of",
              Map.of("round", whole.heading().round(), "rounds", whole.details().rounds()));
      case OVER -> {
        String first =
            whole.standings().stream()
                .filter(row -> row.rank() == 1 && row.score() > 0 && !row.annulled())
                .map(row -> texts.name(row.player().name()))
                .collect(joining(", "));
        yield first.isEmpty()
            ? texts.get("preview.tournament.over")
            : texts.get("preview.tournament.won", Map.of("names", first));
      }
    };
  }
}
