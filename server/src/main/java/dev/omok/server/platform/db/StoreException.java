package dev.omok.server.platform.db;

import dev.omok.server.platform.work.UnavailableException;
import java.sql.SQLException;

/** The database could not be read or written. A write that ends in this may still have happened. */
public final class StoreException extends UnavailableException {
  private static final long serialVersionUID = 1;
  private static final int SQLITE_CONSTRAINT = 19;

  StoreException(String message) {
    super(message);
  }

  StoreException(SQLException cause) {
    super(String.valueOf(cause.getMessage()));
    initCause(cause);
  }

  /** Whether the write broke a constraint, such as a unique name. Then it did not happen. */
  public boolean isConflict() {
    // PostgreSQL's class 23 is "integrity constraint violation"; SQLite's driver gives no state.
    return getCause() instanceof SQLException cause
        && (cause.getSQLState() == null
            ? cause.getErrorCode() == SQLITE_CONSTRAINT
            : cause.getSQLState().startsWith("23"));
  }
}
