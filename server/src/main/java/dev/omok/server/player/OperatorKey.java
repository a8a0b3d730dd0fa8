package dev.omok.server.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** {@code OMOK_ADMIN_TOKEN}: the operator's login, and the key under which addresses are stored. */
@Singleton
public final class OperatorKey {
  private static final String HMAC = "HmacSHA256";

  private final Optional<byte[]> key;

  OperatorKey(@ConfigProperty(name = "omok.admin-token") Optional<String> token) {
    key = token.filter(text -> !text.isBlank()).map(text -> text.strip().getBytes(UTF_8));
  }

  public boolean isSet() {
    return key.isPresent();
  }

  boolean matches(String token) {
    return MessageDigest.isEqual(token.getBytes(UTF_8), key.orElseThrow());
  }

  /**
   * Null without the setting, when nobody could bar the address anyway. A plain hash would not do,
   * since every IPv4 address can be tried.
   */
  @Nullable String hash(String address) {
    if (key.isEmpty()) {
      return null;
    }
    try {
      Mac mac = Mac.getInstance(HMAC);
      mac.init(new SecretKeySpec(key.get(), HMAC));
      return HexFormat.of().formatHex(mac.doFinal(address.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has " + HMAC, e);
    }
  }
}
