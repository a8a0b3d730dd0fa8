package dev.omok.server.store;

/** The database could not be read or written. A write that ends in this may still have happened. */
public final class StoreException extends RuntimeException {
  private static final long serialVersionUID = 1;

  StoreException(Throwable cause) {
    super(cause.getMessage(), cause);
  }

  StoreException(String message) {
    super(message);
  }
}
