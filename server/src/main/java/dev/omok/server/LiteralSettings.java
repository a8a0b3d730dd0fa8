package dev.omok.server;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.Priorities;
import jakarta.annotation.Priority;
import org.jspecify.annotations.Nullable;

/**
 * Takes every {@code OMOK_} setting as it is written. Quarkus would read a {@code $} in a password,
 * a URL or a folder's name as the start of an expression.
 */
@Priority(Priorities.LIBRARY)
public final class LiteralSettings implements ConfigSourceInterceptor {
  private static final long serialVersionUID = 1;

  @Override
  public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
    ConfigValue found = context.proceed(name);
    boolean isOurs = name.startsWith("omok.") || name.startsWith("OMOK_");
    return isOurs && found != null && found.getValue() != null
        ? found.withValue(found.getValue().replace("$", "\\$"))
        : found;
  }
}
