package dev.omok.server.player;

import dev.omok.server.platform.refusal.Refused;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The holder of a token, as they stood when it was last looked up.
 *
 * @param session the hash of their token, which names their device's session
 * @param blocked the players whom this one blocks or is blocked by
 * @param lockout why they are shut out, if they are
 */
public record Caller(
    Player player,
    String session,
    Set<String> blocked,
    long silencedUntil,
    @Nullable Refused lockout) {
  /** Under this key {@link AccessGuard} leaves the caller with the request. */
  public static final String KEY = Caller.class.getName();

  public String id() {
    return player.id();
  }

  public void checkAccount() {
    if (!player.hasAccount()) {
      throw Refused.forbidden("account-needed", "This takes an account. Sign up or sign in first.");
    }
  }

  public void checkMaySpeak(long now) {
    Standing.checkSilence(silencedUntil, now);
  }

  public void checkMayMeet(Stream<String> others) {
    if (others.anyMatch(blocked::contains)) {
      throw BlockStore.blocked();
    }
  }

  void checkStanding() {
    if (lockout != null) {
      throw lockout;
    }
  }
}
