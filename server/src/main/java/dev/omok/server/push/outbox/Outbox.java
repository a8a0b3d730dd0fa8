package dev.omok.server.push.outbox;

import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The notices that have yet to be sent, one for each device. A notice is added by the transaction
 * that causes it and stays until a push service has answered, so a crash can repeat one but loses
 * none. Times are on the wall clock.
 */
public final class Outbox {
  /** The topic of the signal that notices are due. */
  public static final String TOPIC = "notices";

  /** Every write but {@link #add} holds these. */
  public static final List<String> KEYS = List.of(TOPIC);

  /** A player who is about to open a new game needs this long to be seen looking at it. */
  public static final Duration TIME_TO_OPEN = Duration.ofSeconds(3);

  /**
   * A notice whose time has come.
   *
   * @param attempts how often it has been taken before
   * @param subscription empty if that has ended, or has gone to another player
   */
  public record Due(
      String id,
      String player,
      String service,
      Notice notice,
      int attempts,
      Optional<Subscription> subscription) {}

  private record Row(String subscriptionId, String service, Notice notice, long dueAt) {}

  private Outbox() {}

  /** Each of the player's devices gets the first of the choices that it has not switched off. */
  public static void add(Sql sql, String player, long dueAt, List<Notice> choices)
      throws SQLException {
    List<Optional<Row>> devices =
        sql.list(
            "select * from push_subscriptions where player_id = ?",
            row -> {
              Subscription device = Subscription.read(row);
              String id = row.getString("id");
              long time = Math.max(dueAt, row.getLong("held_until"));
              return choices.stream()
                  .filter(notice -> !device.muted().contains(notice.kind()))
                  .findFirst()
                  .map(notice -> new Row(id, device.service(), notice, time));
            },
            player);
    List<Row> rows = devices.stream().flatMap(Optional::stream).toList();
    sql.updateEach(
        """
        insert into notices (id, subscription_id, player_id, service, kind, game_id, ply,
          tournament_id, tournament_name, round, due_at)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        rows,
        row -> {
          Notice.Round round = row.notice().round();
          return new @Nullable Object[] {
            UUID.randomUUID().toString(),
            row.subscriptionId(),
            player,
            row.service(),
            row.notice().kind(),
            row.notice().gameId(),
            row.notice().ply(),
            round == null ? null : round.tournamentId(),
            round == null ? null : round.name(),
            round == null ? null : round.number(),
            row.dueAt()
          };
        });
    if (!rows.isEmpty()) {
      sql.broadcast(new Signal(TOPIC, ""));
    }
  }

  /** The longest overdue first, leaving out those for some push services. */
  public static List<Due> due(Sql sql, long now, List<String> exceptServices, int limit)
      throws SQLException {
    return sql.list(
        """
        select n.*, s.endpoint, s.p256dh, s.auth, s.language, s.muted, s.site from notices n
        left join push_subscriptions s on s.id = n.subscription_id and s.player_id = n.player_id
        where n.due_at <= ?
        """
            + " and n.service <> ?".repeat(exceptServices.size())
            + " order by n.due_at limit ?",
        Outbox::read,
        Stream.of(List.of(now), exceptServices, List.of(limit)).flatMap(List::stream).toArray());
  }

  /** Keeps notices from the other nodes until then, and gives those that none of them has taken. */
  public static List<Due> take(Sql sql, List<Due> notices, long now, long until)
      throws SQLException {
    int[] taken =
        sql.updateEach(
            "update notices set due_at = ?, attempts = attempts + 1 where id = ? and due_at <= ?",
            notices,
            due -> new Object[] {until, due.id(), now});
    return IntStream.range(0, taken.length)
        .filter(i -> taken[i] == 1)
        .mapToObj(notices::get)
        .toList();
  }

  public static int remove(Sql sql, Due due) throws SQLException {
    return sql.update("delete from notices where id = ?", due.id());
  }

  public static int putOff(Sql sql, Due due, long until) throws SQLException {
    return sql.update("update notices set due_at = ? where id = ?", until, due.id());
  }

  /** Puts off this notice and everything else for its device, later notices too. */
  public static int hold(Sql sql, Due due, long until) throws SQLException {
    String device = deviceOf(due);
    sql.update("update push_subscriptions set held_until = ? where id = ?", until, device);
    sql.update(
        "update notices set due_at = ? where player_id = ? and subscription_id = ? and due_at < ?",
        until,
        due.player(),
        device,
        until);
    return putOff(sql, due, until);
  }

  /** Ends the subscription that this notice was for. */
  public static int unsubscribe(Sql sql, Due due) throws SQLException {
    sql.update("delete from push_subscriptions where id = ?", deviceOf(due));
    return remove(sql, due);
  }

  private static String deviceOf(Due due) {
    return Subscription.idOf(due.subscription().orElseThrow().endpoint());
  }

  private static Due read(ResultSet row) throws SQLException {
    String tournament = row.getString("tournament_id");
    return new Due(
        row.getString("id"),
        row.getString("player_id"),
        row.getString("service"),
        new Notice(
            Sql.named(row, "kind", Notice.Kind.class).orElseThrow(),
            row.getString("game_id"),
            row.getInt("ply"),
            tournament == null
                ? null
                : new Notice.Round(
                    tournament, row.getString("tournament_name"), row.getInt("round"))),
        row.getInt("attempts"),
        row.getString("endpoint") == null ? Optional.empty() : Optional.of(Subscription.read(row)));
  }
}
