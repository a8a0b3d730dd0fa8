package dev.omok.server.account;

import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.chat.ChatRetention;
import dev.omok.server.player.OperatorKey;
import dev.omok.server.player.SessionStore;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** What the privacy page says of this server. */
@Path("/api/v1/site")
public final class PrivacyResource {
  record Privacy(Optional<String> contact, Optional<Long> chatDays, @Nullable Long addressDays) {}

  private final Privacy privacy;

  PrivacyResource(
      @ConfigProperty(name = "omok.contact") Optional<String> contact,
      ChatRetention chat,
      OperatorKey operator) {
    privacy =
        new Privacy(
            contact,
            chat.kept().map(Duration::toDays),
            operator.isSet() ? SessionStore.ADDRESS_KEPT.toDays() : null);
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get the operator's contact, and how long data is kept")
  public Privacy getSite() {
    return privacy;
  }
}
