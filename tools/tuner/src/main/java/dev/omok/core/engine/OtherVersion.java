package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * The engine of another build of {@code core}, loaded beside this one and called through its public
 * API. The two share the board and the rules.
 */
final class OtherVersion extends URLClassLoader {
  OtherVersion(Path jar) throws IOException {
    super(new URL[] {jar.toRealPath().toUri().toURL()}, OtherVersion.class.getClassLoader());
  }

  EngineMatch.Player player(int level, Effort effort) throws ReflectiveOperationException {
    Class<?> engines = loadClass(Engine.class.getName());
    Class<?> positions = loadClass(Position.class.getName());
    Class<?> budgets = loadClass(Budget.class.getName());
    Object engine = engines.getConstructor().newInstance();
    return (position, seed) -> {
      try {
        Object theirs =
            positions
                .getConstructor(Board.class, Rule.class, Color.class)
                .newInstance(position.board(), position.rule(), position.turn());
        Object budget =
            effort.millis == 0
                ? budgets.getMethod("ofNodes", long.class).invoke(null, effort.nodes)
                : budgets
                    .getMethod("of", Duration.class, LongSupplier.class)
                    .invoke(null, Duration.ofMillis(effort.millis), Effort.PROCESSOR_CLOCK);
        Object move =
            engines
                .getMethod("move", positions, int.class, long.class, budgets)
                .invoke(engine, theirs, level, seed, budget);
        return ((Optional<?>) move).map(Point.class::cast);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("The other engine failed on\n" + position.board(), e);
      }
    };
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(Engine.class.getPackageName())) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }

  @Override
  public URL getResource(String name) {
    return findResource(name);
  }
}
