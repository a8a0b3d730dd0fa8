package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import jakarta.enterprise.inject.Instance;
import java.lang.reflect.Proxy;
import java.time.InstantSource;
import java.util.List;

/** Makes a {@link Lifecycle} for tests that need no Quarkus. */
public final class Lifecycles {
  private Lifecycles() {}

  /** The features hear of a change in this order. */
  @SuppressWarnings("unchecked") // The proxy passes iterator() and stream() on to the list.
  public static Lifecycle of(Database database, InstantSource wall, List<PlayerData> features) {
    Object beans =
        Proxy.newProxyInstance(
            Instance.class.getClassLoader(),
            new Class<?>[] {Instance.class},
            (proxy, method, arguments) -> List.class.getMethod(method.getName()).invoke(features));
    return new Lifecycle(database, (Instance<PlayerData>) beans, wall);
  }
}
