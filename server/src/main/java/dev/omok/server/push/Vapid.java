package dev.omok.server.push;

import com.zerodeplibs.webpush.VAPIDKeyPair;
import com.zerodeplibs.webpush.VAPIDKeyPairs;
import com.zerodeplibs.webpush.jwt.VAPIDJWTParam;
import com.zerodeplibs.webpush.key.PrivateKeySources;
import com.zerodeplibs.webpush.key.PublicKeySources;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.push.outbox.Subscription;
import jakarta.inject.Singleton;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** How this server proves to a push service who it is (RFC 8292). Its key is made on first use. */
@Singleton
final class Vapid {
  /** The standard allows a day, and half of it leaves room for a clock that is ahead. */
  private static final Duration TOKEN_LASTS = Duration.ofHours(12);

  /** Apple asks for a new token no more than once an hour. */
  private static final Duration TOKEN_REUSED_FOR = Duration.ofHours(2);

  private static final int MAX_TOKENS = 1000;

  /** For a server with no contact and no public name. Apple refuses localhost. */
  private static final String NO_CONTACT = "mailto:omok@example.com";

  private record Claims(String audience, String subject) {}

  private record Token(String header, Instant madeAt) {}

  private final Database database;
  private final InstantSource wall;
  private final Optional<String> contact;
  private final Map<Claims, Token> tokens = new ConcurrentHashMap<>();
  private @Nullable VAPIDKeyPair keys;

  Vapid(
      Database database,
      InstantSource wall,
      @ConfigProperty(name = "omok.contact") Optional<String> contact) {
    this.database = database;
    this.wall = wall;
    this.contact =
        contact
            .filter(text -> text.matches("[\\w.+-]+@[\\w-]+\\.[\\w.-]+"))
            .map(address -> "mailto:" + address);
  }

  /** In base64url, as a browser takes it. It may block. */
  String publicKey() {
    return keys().extractPublicKeyInUncompressedFormAsString();
  }

  /** The Authorization header of a message to this device. It may block. */
  String authorization(Subscription device) {
    Claims claims =
        new Claims(
            device.service(),
            contact.or(() -> Optional.ofNullable(device.site())).orElse(NO_CONTACT));
    Instant now = wall.instant();
    Token token = tokens.get(claims);
    if (token == null || token.madeAt().plus(TOKEN_REUSED_FOR).isBefore(now)) {
      VAPIDJWTParam wanted =
          VAPIDJWTParam.getBuilder()
              .resourceURLString(claims.audience())
              .subject(claims.subject())
              .expirationTime(now.plus(TOKEN_LASTS))
              .build();
      token = new Token(keys().generateAuthorizationHeaderValue(wanted), now);
      if (tokens.size() >= MAX_TOKENS) {
        tokens.clear();
      }
      tokens.put(claims, token);
    }
    return token.header();
  }

  /** Every node offers a new key, and all use the one that was stored first. */
  private synchronized VAPIDKeyPair keys() {
    if (keys == null) {
      KeyPair offered = generate();
      keys = database.write(List.of("push key"), sql -> storeIfFirst(sql, offered)).join();
    }
    return keys;
  }

  private static VAPIDKeyPair storeIfFirst(Sql sql, KeyPair offered) throws SQLException {
    sql.update(
        "insert into push_key (id, private_key, public_key) values (1, ?, ?) on conflict do nothing",
        Base64.getEncoder().encodeToString(offered.getPrivate().getEncoded()),
        Base64.getEncoder().encodeToString(offered.getPublic().getEncoded()));
    return sql.first(
            "select private_key, public_key from push_key",
            row ->
                VAPIDKeyPairs.of(
                    PrivateKeySources.ofPKCS8Bytes(Base64.getDecoder().decode(row.getString(1))),
                    PublicKeySources.ofX509Bytes(Base64.getDecoder().decode(row.getString(2)))))
        .orElseThrow();
  }

  private static KeyPair generate() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(new ECGenParameterSpec("secp256r1"));
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has P-256", e);
    }
  }
}
