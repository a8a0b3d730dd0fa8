package dev.omok.core.game;

import dev.omok.core.board.Named;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who hears whom. Chat is no event: it changes nothing in the game, and the players must not learn
 * from the game's version that watchers are talking.
 */
public enum Chat implements Named {
  PLAYERS,
  WATCHERS;

  public static final int MAX_LENGTH = 200;

  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

  /** Control codes, broken surrogates, and marks that would reverse the text around them. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]");

  /** Not a space, a format code or a lone mark, nor a Hangul filler or the blank of Braille. */
  private static final Pattern VISIBLE =
      Pattern.compile("[^\\p{Z}\\p{Cf}\\p{M}\\x{115F}\\x{1160}\\x{3164}\\x{FFA0}\\x{2800}]");

  /** The room that a person speaks and listens in; null is a watcher without a name. */
  public static Chat roomOf(Game game, @Nullable String person) {
    return person != null && game.seatOf(person).isPresent() ? PLAYERS : WATCHERS;
  }

  /** Whether what the author said in this room reaches the listener. */
  public boolean reaches(Game game, String author, @Nullable String listener) {
    if (roomOf(game, listener) != this) {
      return false;
    }
    return listener == null
        || listener.equals(author)
        || !game.seatOf(listener).map(game::hasMuted).orElse(false);
  }

  /** The text as one printable line; empty if nothing in it can be seen or it is too long. */
  public static Optional<String> oneLine(String text, int maxLength) {
    String line = UNPRINTABLE.matcher(SPACE.matcher(text).replaceAll(" ")).replaceAll("").strip();
    return !VISIBLE.matcher(line).find() || line.codePointCount(0, line.length()) > maxLength
        ? Optional.empty()
        : Optional.of(line);
  }
}
