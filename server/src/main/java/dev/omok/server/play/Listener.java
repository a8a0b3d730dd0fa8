package dev.omok.server.play;

import dev.omok.server.store.Player;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket in a room. Not a record: two tabs of one player are two listeners. */
final class Listener {
  private final @Nullable Player person;
  private final Consumer<byte[]> socket;

  /**
   * @param person who said hello; null for a watcher without a token
   */
  Listener(@Nullable Player person, Consumer<byte[]> socket) {
    this.person = person;
    this.socket = socket;
  }

  Optional<Player> person() {
    return Optional.ofNullable(person);
  }

  @Nullable String personId() {
    return person == null ? null : person.id();
  }

  void send(byte[] message) {
    socket.accept(message);
  }
}
