package dev.omok.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Secrets;
import io.netty.util.concurrent.DefaultThreadFactory;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/**
 * Hashes passwords with Argon2id, on a few threads of its own, so that a flood slows only itself.
 * The password lane bounds how many wait.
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

  /** An earlier release wrote the costs in the digits of the server's locale. */
  private static final Pattern PHC =
      Pattern.compile("\\$argon2id\\$v=19\\$m=(\\p{Nd}+),t=(\\p{Nd}+),p=1\\$([^$]+)\\$([^$]+)");

  /** A hash that waits. Its place is how many from its address were waiting when it came. */
  private record Job(int place, long number, Runnable work) implements Runnable, Comparable<Job> {
    private static final Comparator<Job> ORDER =
        Comparator.comparingInt(Job::place).thenComparingLong(Job::number);

    @Override
    public void run() {
      work.run();
    }

    @Override
    public int compareTo(Job other) {
      return ORDER.compare(this, other);
    }
  }

  private final Map<String, Integer> waitingFrom = new ConcurrentHashMap<>();
  private final AtomicLong jobs = new AtomicLong();
  private final int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          threads,
          threads,
          0,
          TimeUnit.SECONDS,
          new PriorityBlockingQueue<>(),
          new DefaultThreadFactory("omok-passwords", true));

  /** Kept from hash to hash, since collecting 19 MB each time would pause every game. */
  private final Argon2BytesGenerator.BlockPool memory =
      new Argon2BytesGenerator.FixedBlockPool(threads * (MEMORY_KIB + 8));

  private final Secrets secrets;

  Passwords(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Refuses a new password that is too short or too long. */
  static void checkFit(String password) {
    int length = (int) normal(password).codePoints().count();
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw Refused.invalid(
          "bad-password", "A password has " + MIN_LENGTH + " to " + MAX_LENGTH + " characters.");
    }
  }

  /** The hash to store, as a PHC string. */
  String hash(Exchange exchange, String password) {
    return run(exchange, () -> hash(password));
  }

  boolean matchesAny(Exchange exchange, List<String> tries, String stored) {
    return run(exchange, () -> tries.stream().anyMatch(password -> matches(password, stored)));
  }

  String hash(String password) {
    byte[] salt = secrets.id(SALT_LENGTH).getBytes(UTF_8);
    Base64.Encoder text = Base64.getEncoder().withoutPadding();
    return String.format(
        Locale.ROOT,
        "$argon2id$v=19$m=%d,t=%d,p=1$%s$%s",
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

  /** A crowd at one address holds up nobody at another. */
  private <T> T run(Exchange exchange, Supplier<T> work) {

    String address = exchange.address();
    int place = waitingFrom.merge(address, 1, Integer::sum);
    try {
      return exchange
          .run(
              hash -> pool.execute(new Job(place, jobs.incrementAndGet(), () -> runAndRest(hash))),
              work)
          .join();
    } finally {
      waitingFrom.computeIfPresent(address, (key, count) -> count == 1 ? null : count - 1);
    }
  }

  /** While hashes are queued, a thread rests half as long as it hashed, to leave time for games. */
  private void runAndRest(Runnable hash) {
    long begun = System.nanoTime();
    hash.run();
    if (!pool.getQueue().isEmpty()) {
      LockSupport.parkNanos((System.nanoTime() - begun) / 2);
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
