package dev.omok.server.player;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.omok.server.platform.socket.LimitedSocket;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The first message on a socket.
 *
 * @param session whether the cookie of the handshake says who this is
 * @param feed whether the player's own news should come on this socket too
 */
@RegisterForReflection
@JsonIgnoreProperties(ignoreUnknown = true)
public record Hello(Optional<String> token, Optional<Boolean> session, Optional<Boolean> feed) {
  /** Finds out who is on the socket. */
  public CompletableFuture<Optional<Caller>> logIn(
      LimitedSocket socket, SocketLogins.SocketLogin login) {
    boolean byCookie = session.orElse(false);
    socket.greeted();
    return login.show(
        token
            .map(Credential::token)
            .or(() -> socket.sessionToken().filter(cookie -> byCookie).map(Credential::cookie)),
        byCookie || token.isPresent());
  }

  public boolean wantsFeed() {
    return feed.orElse(false);
  }
}
