package dev.omok.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A push service on loopback, with the browsers behind it. It decrypts each message and checks its
 * signature by the RFCs' own steps, and shares no code with the server's library.
 */
public final class PushService implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int POINT_BYTES = 65;
  private static final int SALT_BYTES = 16;
  private static final int NO_ANSWER = 0;

  /**
   * One that was received, whatever the answer.
   *
   * @param key the public key that signed its claims
   */
  public record Message(JsonNode shown, Headers headers, JsonNode claims, String key) {
    public String text() {
      return shown.get("title").asText() + " | " + shown.get("body").asText();
    }

    public String kind() {
      return shown.get("kind").asText();
    }
  }

  private record Request(Headers headers, ByteBuffer body) {}

  private record Answer(int status, List<String> header) {}

  private final HttpServer http;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public PushService() throws IOException {
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.setExecutor(threads);
    http.start();
  }

  public String origin() {
    return "http://127.0.0.1:" + http.getAddress().getPort();
  }

  public Device device() {
    return new Device();
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
  }

  /** One browser's subscription. The service takes its messages unless it is told otherwise. */
  public final class Device {
    private final KeyPair keys = newKeys();
    private final byte[] auth = new byte[SALT_BYTES];
    private final String path = "/" + UUID.randomUUID();
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final BlockingQueue<Request> unread = new LinkedBlockingQueue<>();

    private Device() {
      new SecureRandom().nextBytes(auth);
      http.createContext(path, this::receive);
    }

    public String endpoint() {
      return origin() + path;
    }

    /** As a browser writes it, with single quotes, and with any further members. */
    public String subscription(String more) {
      return "{'endpoint':'%s','expirationTime':null,'keys':%s%s}"
          .formatted(endpoint(), keysJson(keys, auth), more);
    }

    public Device willAnswer(int status, String... headerAndValue) {
      answers.add(new Answer(status, List.of(headerAndValue)));
      return this;
    }

    public Device willHang() {
      return willAnswer(NO_ANSWER);
    }

    public int unread() {
      return unread.size();
    }

    public Message next() {
      try {
        Request request = unread.poll(40, TimeUnit.SECONDS);
        assertThat(request).as("a message").isNotNull();
        return open(request);
      } catch (InterruptedException | IOException | GeneralSecurityException e) {
        throw new AssertionError(e);
      }
    }

    private void receive(HttpExchange exchange) throws IOException {
      Answer answer = Optional.ofNullable(answers.poll()).orElse(new Answer(201, List.of()));
      unread.add(
          new Request(
              exchange.getRequestHeaders(),
              ByteBuffer.wrap(exchange.getRequestBody().readAllBytes())));
      if (answer.status() != NO_ANSWER) {
        if (!answer.header().isEmpty()) {
          exchange.getResponseHeaders().add(answer.header().get(0), answer.header().get(1));
        }
        exchange.sendResponseHeaders(answer.status(), -1);
        exchange.close();
      }
    }

    /** RFC 8030 for the headers, and RFC 8292 for the token. */
    private Message open(Request request) throws GeneralSecurityException, IOException {
      Headers headers = request.headers();
      assertThat(headers.getFirst("TTL")).matches("\\d+");
      assertThat(headers.getFirst("Topic")).matches("[\\w-]{1,32}");
      assertThat(headers.getFirst("Content-Encoding")).isEqualTo("aes128gcm");
      Matcher vapid =
          Pattern.compile("vapid t=(([\\w-]+)\\.([\\w-]+))\\.([\\w-]+), ?k=([\\w-]+)")
              .matcher(headers.getFirst("Authorization"));
      assertThat(vapid.matches()).as(headers.getFirst("Authorization")).isTrue();
      Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
      signature.initVerify(keyAt(decode(vapid.group(5))));
      signature.update(vapid.group(1).getBytes(UTF_8));
      assertThat(signature.verify(decode(vapid.group(4)))).as("the signature").isTrue();
      assertThat(JSON.readTree(decode(vapid.group(2))).get("alg").asText()).isEqualTo("ES256");
      JsonNode claims = JSON.readTree(decode(vapid.group(3)));
      assertThat(claims.get("aud").asText()).isEqualTo(origin());
      assertThat(claims.get("sub").asText())
          .matches("(mailto:|https://).+")
          .doesNotContain("localhost");
      return new Message(
          JSON.readTree(decrypt(request.body(), keys, auth)), headers, claims, vapid.group(5));
    }
  }

  /** RFC 8291, on the header of RFC 8188. */
  static byte[] decrypt(ByteBuffer in, KeyPair device, byte[] auth)
      throws GeneralSecurityException {
    byte[] salt = take(in, SALT_BYTES);
    int recordSize = in.getInt();
    byte[] sender = take(in, in.get());
    byte[] record = take(in, in.remaining());
    assertThat(recordSize).isGreaterThan(record.length);

    KeyAgreement ecdh = KeyAgreement.getInstance("ECDH");
    ecdh.init(device.getPrivate());
    ecdh.doPhase(keyAt(sender), true);
    byte[] secret = hkdf(auth, ecdh.generateSecret(), 32, "WebPush: info", pointOf(device), sender);
    Cipher aes = Cipher.getInstance("AES/GCM/NoPadding");
    aes.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(hkdf(salt, secret, 16, "Content-Encoding: aes128gcm"), "AES"),
        new GCMParameterSpec(128, hkdf(salt, secret, 12, "Content-Encoding: nonce")));
    byte[] padded = aes.doFinal(record);
    assertThat(padded).as("the last record's delimiter").endsWith(2);
    return Arrays.copyOf(padded, padded.length - 1);
  }

  private static byte[] hkdf(byte[] salt, byte[] input, int length, String label, byte[]... more)
      throws GeneralSecurityException {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(salt, "HmacSHA256"));
    mac.init(new SecretKeySpec(mac.doFinal(input), "HmacSHA256"));
    mac.update((label + "\0").getBytes(UTF_8));
    Stream.of(more).forEach(mac::update);
    return Arrays.copyOf(mac.doFinal(new byte[] {1}), length);
  }

  private static byte[] take(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }

  /** In X.509 every key on this curve starts alike, and ends with its point. */
  private static PublicKey keyAt(byte[] point) throws GeneralSecurityException {
    assertThat(point).hasSize(POINT_BYTES);
    byte[] x509 = newKeys().getPublic().getEncoded();
    System.arraycopy(point, 0, x509, x509.length - POINT_BYTES, POINT_BYTES);
    return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(x509));
  }

  private static byte[] pointOf(KeyPair keys) {
    byte[] x509 = keys.getPublic().getEncoded();
    return Arrays.copyOfRange(x509, x509.length - POINT_BYTES, x509.length);
  }

  private static KeyPair newKeys() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(new ECGenParameterSpec("secp256r1"));
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  private static String keysJson(KeyPair keys, byte[] auth) {
    Base64.Encoder url = Base64.getUrlEncoder().withoutPadding();
    return "{'p256dh':'%s','auth':'%s'}"
        .formatted(url.encodeToString(pointOf(keys)), url.encodeToString(auth));
  }

  private static byte[] decode(String text) {
    return Base64.getUrlDecoder().decode(text);
  }
}
