package dev.omok.server.platform.refusal;

/**
 * A setting or the machine keeps the server from starting. The message is all the operator sees.
 */
public final class StartupException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StartupException(String message) {
    super(message, null, false, false);
  }
}
