package dev.omok.server.player;

import io.quarkus.arc.Unremovable;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Gives routes their {@code @Context} parameters, from what {@link AccessGuard} has found. */
@Singleton
final class Callers {
  @Produces
  @Unremovable
  Visitor visitor(CurrentVertxRequest request) {
    return new Visitor(Optional.ofNullable(request.getCurrent().get(Caller.KEY)));
  }

  @Produces
  @Unremovable
  Caller caller(CurrentVertxRequest request) {
    return visitor(request).caller().orElseThrow();
  }
}
