package dev.omok.server.platform.http;

/**
 * JSON that has been written already, such as an answer that many share.
 *
 * @param <T> the record that describes it in the OpenAPI document
 */
@SuppressWarnings("UnusedTypeParameter") // The document reads it.
public final class JsonBytes<T> {
  private final byte[] utf8;

  private JsonBytes(Object value) {
    utf8 = Json.bytes(value);
  }

  public static <T extends Record> JsonBytes<T> of(T value) {
    return new JsonBytes<>(value);
  }

  /** For a shape that the json module writes, for the command line too. */
  public static <T extends Record> JsonBytes<T> written(Json.Members members) {
    return new JsonBytes<>(members);
  }

  public byte[] utf8() {
    return utf8;
  }
}
