package dev.omok.server.feed;

import dev.omok.server.platform.http.Json;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Word to one player that something of theirs has changed. The state itself is in the database.
 *
 * @param gameId null for news that is about no one game
 */
public record News(Type type, @Nullable String gameId) {
  public static final News SEARCH = new News(Type.SEARCH, null);
  public static final News RENAMED = new News(Type.RENAMED, null);
  static final News READY = new News(Type.READY, null);

  /** What has happened. */
  public enum Type {
    /** The feed has opened, or may have missed something. What is pending follows. */
    READY("ready"),
    CHALLENGE("challenge"),
    GAME_WAITING("gameWaiting"),
    GAME_START("gameStart"),
    YOUR_TURN("yourTurn"),
    THEIR_TURN("theirTurn"),
    /** Also for a challenge that was withdrawn, declined or left to expire. */
    GAME_END("gameEnd"),
    SEARCH("search"),
    /** The operator has changed the player's name. */
    RENAMED("renamed"),
    /** A tournament's organiser has set or cleared the result that this game counts with. */
    GAME_RESULT_SET("gameResultSet");

    private final String word;

    Type(String word) {
      this.word = word;
    }
  }

  @RegisterForReflection
  record About(String gameId) {}

  byte[] message() {
    return Json.message(type.word, gameId == null ? null : new About(gameId));
  }

  boolean isTurnIn(@Nullable String game) {
    return (type == Type.YOUR_TURN || type == Type.THEIR_TURN) && Objects.equals(gameId, game);
  }
}
