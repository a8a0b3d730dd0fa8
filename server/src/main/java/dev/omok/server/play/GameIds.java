package dev.omok.server.play;

import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Secrets;
import java.util.regex.Pattern;

/** Games' ids. An unlisted game is kept private by its id alone. */
public final class GameIds {
  /** 47 bits: short enough for a link, and far too many to try. */
  private static final int LENGTH = 8;

  private static final Pattern FORM = Pattern.compile("[A-Za-z0-9]{" + LENGTH + "}");

  private GameIds() {}

  public static String next(Secrets secrets) {
    return secrets.id(LENGTH);
  }

  /** It follows from the first game's id and is not stored, so this must never change. */
  public static String rematchOf(String id) {
    return Secrets.idFrom("rematch of " + id, LENGTH);
  }

  public static Refused unknown() {
    return Refused.notFound("There is no game with this id.");
  }

  public static boolean isWellFormed(String id) {
    return FORM.matcher(id).matches();
  }
}
