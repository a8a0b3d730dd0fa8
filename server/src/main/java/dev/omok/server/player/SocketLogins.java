package dev.omok.server.player;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.socket.Connection;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.work.Mailbox;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Who is on each open socket. A sign-out, a ban or a block reaches them on every node at once. */
@Singleton
public final class SocketLogins {
  private static final String TOPIC = "access";

  private final Authenticator authenticator;
  private final OperatorKey operator;
  private final Set<SocketLogin> open = ConcurrentHashMap.newKeySet();

  SocketLogins(Authenticator authenticator, OperatorKey operator, Database database) {
    this.authenticator = authenticator;
    this.operator = operator;
    database.listen(this::heard, () -> open.forEach(SocketLogin::lookAgain));
  }

  /** Has the sockets of a player's id, or of an address's hash, checked again. */
  public static Signal lookAgainAt(String subject) {
    return new Signal(TOPIC, subject, 0);
  }

  /** The login of a new socket. The callback hears when its player's blocks change. */
  public SocketLogin of(Connection socket, Runnable blocksChanged) {
    SocketLogin login = new SocketLogin(socket, blocksChanged);
    open.add(login);
    socket.onClose(() -> open.remove(login));
    return login;
  }

  private void heard(Signal signal) {
    if (signal.topic().equals(TOPIC)) {
      open.stream().filter(login -> login.concerns(signal.id())).forEach(SocketLogin::lookAgain);
    }
  }

  /** One socket's caller, kept up to date. */
  public final class SocketLogin {
    private final Connection socket;
    private final Runnable blocksChanged;
    private final @Nullable String addressHash;
    private final Mailbox inOrder = new Mailbox(Integer.MAX_VALUE);
    private volatile @Nullable Caller caller;
    private volatile Optional<Credential> credential = Optional.empty();

    private SocketLogin(Connection socket, Runnable blocksChanged) {
      this.socket = socket;
      this.blocksChanged = blocksChanged;
      addressHash = operator.hash(socket.address());
    }

    public Optional<Caller> caller() {
      return Optional.ofNullable(caller);
    }

    /** Takes the token that a client has shown, if any. One that is no good gets an error. */
    public CompletableFuture<Optional<Caller>> show(
        Optional<Credential> shown, boolean wantsPlayer) {
      return inOrder.submit(
          () ->
              shown
                  .map(this::identify)
                  .orElseGet(() -> completedFuture(Optional.empty()))
                  .thenApply(
                      found -> {
                        credential = shown;
                        if (found.isEmpty() && wantsPlayer) {
                          socket.sendError(Authenticator.unknownToken());
                        }
                        return admit(found);
                      }));
    }

    /** While a token is being looked up its player is unknown, so every signal concerns it. */
    private boolean concerns(String subject) {
      return !inOrder.isIdle()
          || subject.equals(addressHash)
          || caller().map(Caller::id).filter(subject::equals).isPresent();
    }

    private void lookAgain() {
      inOrder.post(
          () ->
              caller()
                  .map(
                      before ->
                          identify(credential.orElseThrow())
                              .thenAccept(found -> update(before, found))
                              .exceptionally(this::giveUp))
                  .orElseGet(() -> completedFuture(null)));
    }

    private void update(Caller before, Optional<Caller> found) {
      if (found.isEmpty()) {
        socket.close(LimitedSocket.Close.SIGNED_OUT);
      }
      admit(found)
          .filter(now -> !now.blocked().equals(before.blocked()))
          .ifPresent(now -> blocksChanged.run());
    }

    /** It is not known whether the session still stands, and a new hello will find out. */
    private @Nullable Void giveUp(Throwable failure) {
      admit(Optional.empty());
      socket.close(LimitedSocket.Close.TRY_LATER);
      return null;
    }

    private Optional<Caller> admit(Optional<Caller> found) {
      Optional<Refused> lockout = found.map(Caller::lockout);
      if (lockout.isPresent()) {
        socket.close(LimitedSocket.Close.BANNED, lockout.get());
      }
      caller = lockout.isPresent() ? null : found.orElse(null);
      return caller();
    }

    private CompletableFuture<Optional<Caller>> identify(Credential shown) {
      return authenticator.identify(shown, socket.address());
    }
  }
}
