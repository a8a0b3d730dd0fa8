package dev.omok.server.play.chat;

import dev.omok.server.platform.refusal.StartupException;
import dev.omok.server.platform.work.Chores;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Erases chat that is older than {@code OMOK_CHAT_DAYS}. Without that setting, chat stays. */
@Singleton
@Startup(StartupException.SETTINGS_FIRST)
public final class ChatRetention {
  private static final Duration EVERY = Duration.ofSeconds(10);

  private final Optional<Duration> kept;

  ChatRetention(@ConfigProperty(name = "omok.chat-days") Optional<String> days) {
    if (days.isPresent() && !days.get().matches("[1-9][0-9]{0,4}")) {
      throw new StartupException(
          "OMOK_CHAT_DAYS is \"" + days.get() + "\", but must be a number of days from 1.");
    }
    kept = days.map(Integer::parseInt).map(Duration::ofDays);
  }

  public Optional<Duration> kept() {
    return kept;
  }

  void start(@Observes StartupEvent event, Chores chores, ChatStore store) {
    if (kept.isPresent()) {
      var unused = chores.every(EVERY, () -> store.eraseOlderThan(kept.get()));
    }
  }
}
