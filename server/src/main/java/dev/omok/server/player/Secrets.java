package dev.omok.server.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/** Unguessable ids and tokens, and the hashes that are stored in their place. */
@Singleton
public final class Secrets {
  private static final String ALPHANUMERIC =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

  /** No 0, O, 1, I or L, which people mistake for each other. */
  private static final String CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

  private static final int PLAYER_ID_LENGTH = 10;

  // Not static: a native image would keep the seed from its build.
  private final SecureRandom random = new SecureRandom();

  /** Random letters and digits, almost six bits each. */
  public String id(int length) {
    return text(ALPHANUMERIC, length);
  }

  public String text(String alphabet, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
    return text.toString();
  }

  public String playerId() {
    return id(PLAYER_ID_LENGTH);
  }

  /** A secret for a person to copy, in groups of four. */
  public String code(int length) {
    return text(CODE_ALPHABET, length).replaceAll("(.{4})(?=.)", "$1-");
  }

  /** The hash of a {@link #code}, however its case, spaces and dashes were typed. */
  public static String hashOfCode(String typed) {
    return hash(typed.toUpperCase(Locale.ROOT).replaceAll("[\\s\\p{Z}\\p{Pd}]", ""));
  }

  public boolean coinToss() {
    return random.nextBoolean();
  }

  /** An id that looks random but follows from the seed alone. */
  public static String idFrom(String seed, int length) {
    byte[] hash = sha256(seed.getBytes(UTF_8));
    StringBuilder id = new StringBuilder();
    for (int i = 0; i < length; i++) {
      id.append(ALPHANUMERIC.charAt(Byte.toUnsignedInt(hash[i]) % ALPHANUMERIC.length()));
    }
    return id.toString();
  }

  /** A plain hash is enough for a random secret: there is no dictionary to try. */
  public static String hash(String secret) {
    return HexFormat.of().formatHex(sha256(secret.getBytes(UTF_8)));
  }

  private static byte[] sha256(byte[] bytes) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
