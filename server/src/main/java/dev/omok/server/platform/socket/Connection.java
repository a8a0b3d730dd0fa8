package dev.omok.server.platform.socket;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;

/** A link that stays open for the server's messages: a WebSocket, or server-sent events. */
public interface Connection {
  String address();

  /** Sends UTF-8 text, after everything that any thread has sent before. */
  void send(byte[] text);

  void close(LimitedSocket.Close why);

  /** Closes with an error as the last message, whatever other threads send meanwhile. */
  void close(LimitedSocket.Close why, Refused cause);

  /** Runs once the link has closed, for whatever reason. */
  void onClose(Runnable action);

  default void sendError(Refused refused) {
    send(Json.error(refused));
  }
}
