package dev.omok.server.learn;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Carries a player's progress between their devices. */
@Path("/api/v1/progress")
public final class ProgressResource {
  /** Per player. A streak that beats its record sends one for each puzzle. */
  private static final RateLimit MERGES =
      new RateLimit(60, Duration.ofMinutes(1), "changes to your progress");

  private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,40}");
  private static final int MAX_STREAK = 10_000;

  /** The time zone in which a day begins first. */
  private static final ZoneOffset EARLIEST_ZONE = ZoneOffset.ofHours(14);

  record NewProgress(
      Optional<List<String>> lessons,
      Optional<List<String>> rungs,
      Optional<Integer> bestStreak,
      Optional<List<DayRun>> days) {
    /** Days that have not come, from a device with a wrong clock, are left out. */
    PlayerProgress until(LocalDate today) {
      int streak = bestStreak.orElse(0);
      if (streak < 0 || streak > MAX_STREAK) {
        throw Refused.wrong("bestStreak", "a whole number from 0 to " + MAX_STREAK);
      }
      return new PlayerProgress(
          ids("lessons", lessons),
          ids("rungs", rungs),
          streak,
          days.orElse(List.of()).stream().flatMap(run -> run.until(today)).toList());
    }

    private static List<String> ids(String field, Optional<List<String>> given) {
      List<String> ids = given.orElse(List.of());
      if (!ids.stream().allMatch(ID.asMatchPredicate())) {
        throw Refused.wrong(field, "a list of ids, each of 1 to 40 of a-z, 0-9 and -");
      }
      return ids;
    }
  }

  private final ProgressStore store;
  private final RateLimiter limits;
  private final InstantSource clock;

  ProgressResource(ProgressStore store, RateLimiter limits, InstantSource clock) {
    this.store = store;
    this.limits = limits;
    this.clock = clock;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "Get my finished lessons, beaten rungs, best streak and days in a row")
  public PlayerProgress getProgress(@Context Caller caller) {
    return store.of(caller.id());
  }

  @PATCH
  @Access(Role.PLAYER)
  @Operation(
      summary = "Add to my progress, and get the whole",
      description = "Nothing is ever taken away, so the same request may be sent again.")
  public PlayerProgress addProgress(NewProgress more, @Context Caller caller) {
    limits.spend(MERGES, caller.id());
    LocalDate today = LocalDate.ofInstant(clock.instant(), EARLIEST_ZONE);
    return store.merge(caller.id(), more.until(today));
  }
}
