package dev.omok.server.player;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The hashes of players' tokens, one for each device, and of their transfer codes. */
@Singleton
public final class SessionStore implements PlayerData {
  /** How long after its last use a token's address can still be barred. */
  public static final Duration ADDRESS_KEPT = Duration.ofDays(30);

  /** A session's id is the start of its token's hash, from which no token can be made. */
  private static final int ID_LENGTH = 16;

  private static final int MAX_SHOWN = 100;

  /** A token that is about to be given out, and where to. */
  public record NewSession(String token, String device, @Nullable String addressHash) {
    public String hash() {
      return Secrets.hash(token);
    }
  }

  record Holder(String session, Standing standing, long seenAt, @Nullable String addressHash) {}

  @RegisterForReflection
  record Device(String id, String device, Optional<Instant> seenAt, boolean current) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource wall;

  public SessionStore(Database database, InstantSource wall) {
    this.database = database;
    this.writes = new PlayerWrites(database, wall);
    this.wall = wall;
  }

  /** Adds a guest or an account with its first token, unless its address is barred. */
  public Player welcome(Sql sql, Player player, NewSession session) throws SQLException {
    Optional<Refused> bar = SanctionStore.bar(sql, session.addressHash(), wall.millis());
    if (bar.isPresent()) {
      throw bar.get();
    }
    HeldNames.checkFree(sql, player, wall.millis() - HeldNames.TAKEN_FOR.toMillis());
    return open(sql, PlayerStore.save(sql, player), session);
  }

  public Player open(Sql sql, Player player, NewSession session) throws SQLException {
    sql.update(
        "insert into tokens (hash, cookie_hash, player_id, device, seen_at, address_hash) values (?, ?, ?, ?, ?, ?)",
        session.hash(),
        Secrets.hash(Credential.cookieFor(session.token())),
        player.id(),
        session.device(),
        wall.millis(),
        session.addressHash());
    return player;
  }

  public static void voidTransfer(Sql sql, String player) throws SQLException {
    sql.update("delete from transfers where player_id = ?", player);
  }

  static List<String> sessionsOf(Sql sql, String player) throws SQLException {
    return sql.texts("select hash from tokens where player_id = ?", player);
  }

  /** The addresses stay, or signing out would be a way round a bar. */
  static void close(Sql sql, String player, List<String> sessions) throws SQLException {
    sql.updateEach(
        """
        insert into past_addresses (player_id, hash, seen_at)
        select player_id, address_hash, seen_at from tokens where hash = ? and address_hash is not null
        on conflict (player_id, hash) do update set seen_at = excluded.seen_at
        where excluded.seen_at > past_addresses.seen_at
        """,
        sessions,
        session -> new Object[] {session});
    sql.updateEach(
        "delete from tokens where hash = ?", sessions, session -> new Object[] {session});
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  /** A cookie from an earlier release holds the token itself. */
  static Optional<Holder> holder(Sql sql, Credential shown) throws SQLException {
    String query =
        "select p.*, t.hash, t.seen_at, t.address_hash from tokens t join players p on p.id = t.player_id where ";
    Sql.Row<Holder> read =
        row ->
            new Holder(
                row.getString("hash"),
                Standing.read(row),
                row.getLong("seen_at"),
                row.getString("address_hash"));
    String hash = Secrets.hash(shown.secret());
    return shown.inCookie()
        ? sql.first(query + "t.cookie_hash = ? or t.hash = ?", read, hash, hash)
        : sql.first(query + "t.hash = ? and t.bearer", read, hash);
  }

  static int noteUse(Sql sql, String tokenHash, @Nullable String addressHash, long now)
      throws SQLException {
    return sql.update(
        "update tokens set seen_at = ?, address_hash = ? where hash = ?",
        now,
        addressHash,
        tokenHash);
  }

  static String idOf(String session) {
    return session.substring(0, ID_LENGTH);
  }

  CompletableFuture<Player> welcome(Player guest, NewSession session) {
    return database.write(sql -> welcome(sql, guest, session));
  }

  List<Device> devices(Caller caller) {
    return database.scan(sql -> devices(sql, caller.id(), idOf(caller.session()))).join();
  }

  /**
   * Lets a cookie stand for a token's session. A token that was itself in a cookie stops working as
   * a bearer token.
   */
  void moveIntoCookie(Caller caller, Credential token) {
    writes
        .write(
            caller.id(),
            sql ->
                sql.update(
                    "update tokens set cookie_hash = ?, bearer = ? where hash = ?",
                    Secrets.hash(Credential.cookieFor(token.secret())),
                    !token.inCookie(),
                    caller.session()))
        .join();
  }

  /** Saves a transfer code in place of the player's last one, unless the device is signed out. */
  public CompletableFuture<Integer> offerTransfer(
      Caller caller, String codeHash, Duration validFor) {
    return writes.write(
        caller.id(),
        sql -> {
          if (!sessionsOf(sql, caller.id()).contains(caller.session())) {
            throw Authenticator.unknownToken();
          }
          return sql.update(
              """
              insert into transfers (player_id, hash, expires_at) values (?, ?, ?)
              on conflict (player_id) do update set hash = excluded.hash, expires_at = excluded.expires_at
              """,
              caller.id(),
              codeHash,
              wall.millis() + validFor.toMillis());
        });
  }

  /** Uses up a transfer code and gives its player one more token. */
  public CompletableFuture<Optional<Player>> redeemTransfer(String codeHash, NewSession session) {
    return database
        .read(sql -> sql.texts("select player_id from transfers where hash = ?", codeHash))
        .thenCompose(
            owner ->
                owner.isEmpty()
                    ? completedFuture(Optional.empty())
                    : writes.evenIfBanned(
                        owner.get(0),
                        List.of(),
                        sql -> redeem(sql, owner.get(0), codeHash, session)));
  }

  private Optional<Player> redeem(Sql sql, String owner, String codeHash, NewSession session)
      throws SQLException {
    int used =
        sql.update(
            "delete from transfers where hash = ? and expires_at > ?", codeHash, wall.millis());
    return used == 0
        ? Optional.empty()
        : Optional.of(open(sql, PlayerStore.person(sql, owner).player(), session));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("sessions", devices(sql, player, ""));
  }

  /** A code that a device asked for must not let it back in once it has been signed out. */
  @Override
  public void signOut(Sql sql, String player, boolean everywhere) throws SQLException {
    if (!everywhere) {
      voidTransfer(sql, player);
    }
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    close(sql, player, sessionsOf(sql, player));
    voidTransfer(sql, player);
  }

  private static List<Device> devices(Sql sql, String player, String currentId)
      throws SQLException {
    return sql.list(
        "select hash, device, seen_at from tokens where player_id = ? order by coalesce(seen_at, 0) desc, hash limit ?",
        row -> {
          String id = row.getString(1).substring(0, ID_LENGTH);
          Optional<Instant> seenAt =
              Optional.of(row.getLong(3)).filter(time -> time > 0).map(Instant::ofEpochMilli);
          return new Device(id, row.getString(2), seenAt, id.equals(currentId));
        },
        player,
        MAX_SHOWN);
  }
}
