package dev.omok.server.play.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.server.play.GameSummary;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which address each listing came from, so that one address cannot fill the lobby. It is in memory
 * only: a listing made on another node, or before a restart, counts by its player.
 */
@Singleton
public final class ListingOrigins {
  private static final int MAX_KEPT = 10_000;

  private final Cache<String, String> addresses =
      Caffeine.newBuilder().maximumSize(MAX_KEPT).expireAfterWrite(Duration.ofDays(1)).build();

  public void note(String gameId, String address) {
    addresses.put(gameId, address);
  }

  /** Picks listings from each address in turn, up to the count, and keeps their order. */
  public List<GameSummary> shareOut(List<GameSummary> listings, int count) {
    Map<String, Integer> counts = new HashMap<>();
    Map<String, Integer> turns = new HashMap<>();
    for (GameSummary listing : listings) {
      String origin =
          Optional.ofNullable(addresses.getIfPresent(listing.id()))
              .orElse(listing.challenger().id());
      turns.put(listing.id(), counts.merge(origin, 1, Integer::sum));
    }
    Set<GameSummary> chosen =
        listings.stream()
            .sorted(Comparator.comparing(listing -> turns.getOrDefault(listing.id(), 0)))
            .limit(count)
            .collect(Collectors.toSet());
    return listings.stream().filter(chosen::contains).toList();
  }
}
