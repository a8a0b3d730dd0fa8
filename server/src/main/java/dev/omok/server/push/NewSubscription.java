package dev.omok.server.push;

import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.push.outbox.Notice;
import dev.omok.server.push.outbox.Subscription;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code PUT /players/me/push}: a browser's PushSubscription, and the player's choices.
 *
 * @param expirationTime not needed, since the push service says when a subscription has ended
 * @param muted the kinds of notice that this device does not want
 */
record NewSubscription(
    String endpoint,
    Optional<Double> expirationTime,
    Keys keys,
    Optional<String> language,
    Optional<List<Notice.Kind>> muted) {
  private static final int MAX_ENDPOINT_LENGTH = 2048;
  private static final int AUTH_BYTES = 16;
  private static final Pattern LANGUAGE = Pattern.compile("([a-zA-Z]{2})([-,;].*)?");
  private static final Pattern PUBLIC_SITE =
      Pattern.compile("https://[a-z0-9.-]{1,200}\\.[a-z][a-z0-9-]{1,30}");

  record Keys(String p256dh, String auth) {}

  /**
   * @param origin the request's header of that name
   * @param accepted its Accept-Language, which counts if the body names no language
   */
  Subscription checked(PushHosts hosts, @Nullable String origin, @Nullable String accepted) {
    if (endpoint.length() > MAX_ENDPOINT_LENGTH) {
      throw Refused.wrong("endpoint", "a URL of up to " + MAX_ENDPOINT_LENGTH + " characters");
    }
    String service =
        hosts
            .serviceOf(endpoint)
            .orElseThrow(
                () ->
                    Refused.invalid(
                        "endpoint-not-allowed",
                        "The \"endpoint\" is not at a push service that this server contacts."));
    checkKeys();
    if (language.filter(LANGUAGE.asMatchPredicate().negate()).isPresent()) {
      throw Refused.wrong("language", "a tag such as en or ko");
    }
    Matcher tag = LANGUAGE.matcher(language.orElse(String.valueOf(accepted)));
    return new Subscription(
        endpoint,
        service,
        keys.p256dh(),
        keys.auth(),
        tag.matches() ? tag.group(1).toLowerCase(Locale.ROOT) : "en",
        Set.copyOf(muted.orElse(List.of())),
        origin != null && PUBLIC_SITE.matcher(origin).matches() ? origin : null);
  }

  private void checkKeys() {
    if (!keys.auth().matches("[\\w-]{22}(==)?")) {
      throw Refused.wrong("keys.auth", AUTH_BYTES + " bytes in base64url");
    }
    try {
      UserAgentMessageEncryptionKeyInfo.of(keys.p256dh(), keys.auth());
    } catch (RuntimeException notAPoint) {
      throw Refused.wrong("keys.p256dh", "an uncompressed point of P-256 in base64url");
    }
  }
}
