package dev.omok.server.platform.work;

/** Work cannot be done just now, through no fault of its caller's. It may well succeed later. */
public class UnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnavailableException(String message) {
    super(message);
  }
}
