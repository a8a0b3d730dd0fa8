package dev.omok.server.rating;

import dev.omok.server.picture.PositionPreviews;
import dev.omok.server.picture.Sequence;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Previews of profiles: the ratings, and the board of the latest game that the profile lists. */
@Singleton
final class ProfilePreviews implements Previewer {
  /** How far down the list to look for a game that has a stone. */
  private static final int LATEST_GAMES = 5;

  private final PlayerStore players;
  private final RatingStore ratings;
  private final GameLists lists;
  private final GameRecords records;

  ProfilePreviews(PlayerStore players, RatingStore ratings, GameLists lists, GameRecords records) {
    this.players = players;
    this.ratings = ratings;
    this.lists = lists;
    this.records = records;
  }

  @Override
  public Set<String> pages() {
    return Set.of("profile");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    Texts texts = link.texts();
    Player player = players.account(link.id()).join();
    String[] rated =
        ratings.of(player.id()).entrySet().stream()
            .map(each -> texts.get("rule." + each.getKey()) + " " + text(each.getValue()))
            .toArray(String[]::new);
    String picture =
        lists.publicOf(player.id(), LATEST_GAMES, 0).join().stream()
            .filter(game -> game.plies() > 0)
            .findFirst()
            .map(game -> Sequence.of(records.record(game.id()).join()).cardPath())
            .orElseGet(PositionPreviews::emblem);
    return Optional.of(
        new Preview(
            texts.get("preview.profile", Map.of("name", player.name())),
            rated.length == 0 ? texts.get("preview.unrated") : Preview.facts(rated),
            picture));
  }

  private static String text(RatingStore.RuleRating rating) {
    return rating.rating() + (rating.provisional() ? "?" : "");
  }
}
