package dev.omok.server.platform.db;

import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Hears the other nodes through PostgreSQL's LISTEN, and reconnects for as long as it takes. */
final class SignalListener implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(SignalListener.class);
  private static final int WAIT_MS = 1000;
  private static final int RETRY_MS = 250;

  private final Sql sql;
  private final String node;
  private final Consumer<Signal> heard;
  private final Runnable mayHaveMissed;
  private final Thread thread = new Thread(this::run, "omok-listener");
  private volatile boolean closed;

  SignalListener(Sql sql, String node, Consumer<Signal> heard, Runnable mayHaveMissed) {
    this.sql = sql;
    this.node = node;
    this.heard = heard;
    this.mayHaveMissed = mayHaveMissed;
    thread.setDaemon(true);
    thread.start();
  }

  private void run() {
    while (!closed) {
      try (sql) {
        listen();
      } catch (SQLException | RuntimeException e) {
        LOG.debug("Lost the listening connection", e);
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MS));
      }
    }
  }

  private void listen() throws SQLException {
    sql.update("listen " + Signal.CHANNEL);
    // Notifications are not replayed.
    mayHaveMissed.run();
    PGConnection connection = sql.connection().unwrap(PGConnection.class);
    while (!closed) {
      PGNotification[] notifications = connection.getNotifications(WAIT_MS);
      if (notifications == null || notifications.length == 0) {
        // Silence may be a dead link, which only a query finds out.
        sql.texts("select 1");
        continue;
      }
      for (PGNotification notification : notifications) {
        Signal.parse(notification.getParameter(), node).forEach(heard);
      }
    }
  }

  @Override
  public void close() {
    closed = true;
  }
}
