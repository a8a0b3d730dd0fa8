package dev.omok.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.http.Exchange;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Secrets;
import io.netty.util.concurrent.DefaultThreadFactory;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Base64;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/**
 * Hashes passwords with Argon2id, on a few threads of its own, so that a flood slows only itself.
 */
@Singleton
final class Passwords {
  static final int MIN_LENGTH = 8;
  static final int MAX_LENGTH = 200;

  // OWASP's minimum. A stored hash names its own costs, so these can be raised.
  private static final int MEMORY_KIB = 19_456;
  private static final int PASSES = 2;
  private static final int SALT_LENGTH = 22;
  private static final int HASH_BYTES = 32;

  /** A club's worth, which takes some seconds. */
  private static final int MAX_WAITING = 40;

  /**
   * While more wait, a thread rests this many times as long as it hashed, and games get its core.
   */
  private static final int REST_PER_HASH = 4;

  private static final Pattern PHC =
      Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$([^$]+)\\$([^$]+)");

  private final int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          threads,
          threads,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MAX_WAITING),
          new DefaultThreadFactory("omok-passwords", true));

  /** Kept from hash to hash, since collecting 19 MB each time would pause every game. */
  private final Argon2BytesGenerator.BlockPool memory =
      new Argon2BytesGenerator.FixedBlockPool(threads * (MEMORY_KIB + 8));

  private final Secrets secrets;

  Passwords(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Throws a 400 unless this may be a new password. */
  static void checkFit(String password) {
    int length = (int) normal(password).codePoints().count();
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw new Problem(
          400,
          "bad-password",
          "A password has " + MIN_LENGTH + " to " + MAX_LENGTH + " characters.");
    }
  }

  /** The hash to store, as a PHC string. */
  CompletableFuture<String> hash(Exchange exchange, String password) {
    return run(exchange, () -> hash(password));
  }

  CompletableFuture<Boolean> matches(Exchange exchange, String password, String stored) {
    return run(exchange, () -> matches(password, stored));
  }

  String hash(String password) {
    byte[] salt = secrets.id(SALT_LENGTH).getBytes(UTF_8);
    Base64.Encoder text = Base64.getEncoder().withoutPadding();
    return "$argon2id$v=19$m=%d,t=%d,p=1$%s$%s"
        .formatted(
            MEMORY_KIB,
            PASSES,
            text.encodeToString(salt),
            text.encodeToString(argon2(password, salt, MEMORY_KIB, PASSES)));
  }

  boolean matches(String password, String stored) {
    var parts = PHC.matcher(stored).results().findFirst().orElseThrow();
    Base64.Decoder bytes = Base64.getDecoder();
    return MessageDigest.isEqual(
        bytes.decode(parts.group(4)),
        argon2(
            password,
            bytes.decode(parts.group(3)),
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2))));
  }

  @PreDestroy
  void stop() {
    pool.shutdownNow();
  }

  private <T> CompletableFuture<T> run(Exchange exchange, Supplier<T> work) {
    try {
      return exchange.run(hash -> pool.execute(() -> runAndRest(hash)), work);
    } catch (RejectedExecutionException e) {
      throw Problem.busy("Many people are signing in. Try again in a moment.");
    }
  }

  private void runAndRest(Runnable hash) {
    long begun = System.nanoTime();
    hash.run();
    if (!pool.getQueue().isEmpty()) {
      LockSupport.parkNanos(REST_PER_HASH * (System.nanoTime() - begun));
    }
  }

  private byte[] argon2(String password, byte[] salt, int memoryKib, int passes) {
    Argon2BytesGenerator generator = new Argon2BytesGenerator();
    generator.init(
        new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
            .withVersion(Argon2Parameters.ARGON2_VERSION_13)
            .withMemoryAsKB(memoryKib)
            .withIterations(passes)
            .withParallelism(1)
            .withSalt(salt)
            .withBlockPool(memory)
            .build());
    byte[] hash = new byte[HASH_BYTES];
    generator.generateBytes(normal(password).getBytes(UTF_8), hash);
    return hash;
  }

  /** Keyboards differ in whether they send a Hangul syllable whole or letter by letter. */
  private static String normal(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFKC);
  }
}
