package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Chores;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Turns a token into the player who holds it. */
@Singleton
final class Authenticator {
  /** Noting every use of a token would make each read a write. */
  private static final Duration NOTE_USE_EVERY = Duration.ofHours(1);

  private final Database database;
  private final OperatorKey operator;
  private final InstantSource wall;

  Authenticator(Database database, OperatorKey operator, InstantSource wall) {
    this.database = database;
    this.operator = operator;
    this.wall = wall;
  }

  static Refused unknownToken() {
    return Refused.unauthenticated(
        "bad-token", "This server knows no such token. POST /api/v1/players gives a new one.");
  }

  CompletableFuture<Optional<Caller>> identify(Credential shown, String address) {
    String addressHash = operator.hash(address);
    long now = wall.millis();
    return database.read(
        sql -> {
          SessionStore.Holder holder = SessionStore.holder(sql, shown).orElse(null);
          if (holder == null) {
            return Optional.empty();
          }
          if (now - holder.seenAt() >= NOTE_USE_EVERY.toMillis()
              || !Objects.equals(addressHash, holder.addressHash())) {
            Chores.detach(
                database.write(
                    write -> SessionStore.noteUse(write, holder.session(), addressHash, now)));
          }
          Standing standing = holder.standing();
          Player player = standing.player();
          Optional<Refused> lockout = standing.ban(now);
          if (lockout.isEmpty() && !player.hasAccount()) {
            lockout = SanctionStore.bar(sql, addressHash, now);
          }
          return Optional.of(
              new Caller(
                  player,
                  holder.session(),
                  BlockStore.eitherWay(sql, player.id()),
                  standing.silencedUntil(),
                  lockout.orElse(null)));
        });
  }
}
