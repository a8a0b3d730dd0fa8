package dev.omok.server.moderation;

import dev.omok.core.game.Chat;
import dev.omok.server.platform.refusal.Refused;
import java.util.Optional;

/** The few words that may go with a report or an act of the operator's. */
final class Notes {
  private static final int MAX_LENGTH = 500;

  private Notes() {}

  /** One printable line, which is empty if the field is absent or blank. */
  static String read(String field, Optional<String> typed) {
    return typed
        .filter(text -> !text.isBlank())
        .map(
            text ->
                Chat.oneLine(text, MAX_LENGTH)
                    .orElseThrow(
                        () -> Refused.wrong(field, "text of up to " + MAX_LENGTH + " characters")))
        .orElse("");
  }
}
