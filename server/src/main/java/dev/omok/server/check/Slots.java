package dev.omok.server.check;

import dev.omok.server.http.Addresses;
import dev.omok.server.http.Limits;
import dev.omok.server.http.Problem;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Bounds the requests that stream, since each keeps a worker thread for as long as its client
 * takes.
 */
@Singleton
final class Slots {
  private static final int TOTAL = 32;

  /** So that one client cannot hold them all. */
  private static final int PER_ADDRESS = 8;

  private final Addresses addresses;
  private final Limits limits;
  private final List<String> holders = new ArrayList<>();

  Slots(Addresses addresses, Limits limits) {
    this.addresses = addresses;
    this.limits = limits;
  }

  /** Takes a slot until the response ends or the client leaves, or throws a 503. */
  void take(RoutingContext context) {
    String address = addresses.of(context.request());
    synchronized (holders) {
      if (holders.size() == TOTAL
          || (limits.areOn() && Collections.frequency(holders, address) == PER_ADDRESS)) {
        throw Problem.busy(
            "Too many files are being checked at once. Send this again in a moment.");
      }
      holders.add(address);
    }
    context.addEndHandler(end -> release(address));
  }

  private void release(String address) {
    synchronized (holders) {
      holders.remove(address);
    }
  }
}
