package dev.omok.server.study;

import dev.omok.core.format.Entries;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.json.Inputs;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Secrets;
import dev.omok.server.study.StudyStore.Draft;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Reads the records that are to be saved as studies, within their limits. */
@Singleton
final class Drafts {
  /** Per address. A large study counts as several. */
  private static final RateLimit SAVES = new RateLimit(600, Duration.ofMinutes(10), "saves");

  private static final int BYTES_PER_SAVE = 100_000;

  /** More than twice a large opening book. */
  private static final int MAX_NODES = 100_000;

  private static final int MAX_CHARACTERS = 2_000_000;

  /** 59 bits, since the id is all that keeps a study private. */
  private static final int ID_LENGTH = 10;

  private final RateLimiter limits;
  private final Secrets secrets;

  Drafts(RateLimiter limits, Secrets secrets) {
    this.limits = limits;
    this.secrets = secrets;
  }

  /** The same owner and key give the same id. */
  String newId(String owner, @Nullable String key) {
    return key == null || key.isBlank()
        ? secrets.id(ID_LENGTH)
        : Secrets.idFrom("study " + owner + " " + key.strip(), ID_LENGTH);
  }

  Draft read(InputStream record, Hints hints, String address) {
    limits.spend(SAVES, address);
    String sgf =
        Format.SGF.write(Entries.only(Inputs.entries(record, hints.withMaxTreeNodes(MAX_NODES))));
    if (sgf.length() > MAX_CHARACTERS) {
      throw Refused.tooLarge("A study may have up to " + MAX_CHARACTERS + " characters as SGF.");
    }
    Draft draft = new Draft(sgf, address);
    for (int counted = BYTES_PER_SAVE; counted < draft.bytes(); counted += BYTES_PER_SAVE) {
      limits.spend(SAVES, address);
    }
    return draft;
  }
}
