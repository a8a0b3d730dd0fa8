package dev.omok.server;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.InstantSource;

/** Makes the beans that need more than a constructor. */
final class Wiring {
  @Produces
  @Singleton
  InstantSource wallClock() {
    return InstantSource.system();
  }
}
