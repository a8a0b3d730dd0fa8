package dev.omok.server.platform.refusal;

/**
 * A setting or the machine keeps the server from starting. The message is all the operator sees.
 */
public final class StartupException extends RuntimeException {
  /**
   * The start-up priority of a bean that can refuse its setting. Background work has then not
   * begun, and so cannot fail noisily as the server goes down.
   */
  public static final int SETTINGS_FIRST = 1;

  private static final long serialVersionUID = 1;

  public StartupException(String message) {
    super(message, null, false, false);
  }
}
