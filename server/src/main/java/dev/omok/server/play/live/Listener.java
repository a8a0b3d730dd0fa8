package dev.omok.server.play.live;

import dev.omok.server.player.Player;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket in a room. Not a record: two tabs of one player are two listeners. */
public final class Listener {
  private final Consumer<byte[]> socket;
  private volatile @Nullable Player person;
  private volatile Set<String> ignored = Set.of();

  /** Whether its page has said that nobody is looking at it. */
  private volatile boolean hidden;

  /** The game's version as this socket has been told it; 0 before its first state. */
  private int told;

  public Listener(Consumer<byte[]> socket) {
    this.socket = socket;
  }

  /** Notes who said hello, which is null for a watcher without a token. */
  void belongsTo(@Nullable Player person) {
    this.person = person;
  }

  void setHidden(boolean hidden) {
    this.hidden = hidden;
  }

  boolean isHidden() {
    return hidden;
  }

  public void ignore(Set<String> players) {
    ignored = players;
  }

  boolean ignores(Player author) {
    return ignored.contains(author.id());
  }

  @Nullable String personId() {
    return Optional.ofNullable(person).map(Player::id).orElse(null);
  }

  public synchronized boolean hasState() {
    return told > 0;
  }

  public void send(byte[] message) {
    socket.accept(message);
  }

  /** Sends a message that brings the socket to this version of the game. */
  synchronized void tell(byte[] message, int version) {
    told = version;
    send(message);
  }

  /** Safe from any thread: its version is that of the last event sent before it. */
  public synchronized void pong() {
    send(Messages.pong(told));
  }
}
