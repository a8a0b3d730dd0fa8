package dev.omok.server.feed;

import static java.util.Objects.requireNonNullElse;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.socket.Connection;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Player;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries news from the transaction that makes it to its player's open feeds, on every node. */
@Singleton
public final class Feed {
  /** Its signals have ids of the form "PLAYER/TYPE/GAME", where the game may be empty. */
  private static final String TOPIC = "feed";

  /** One open feed. It leaves out the turns of the game, if any, that its socket belongs to. */
  record Subscription(String player, Connection connection, @Nullable String ownGame) {
    void send(News news) {
      if (!news.isTurnIn(ownGame)) {
        connection.send(news.message());
      }
    }
  }

  private final Database database;
  private final List<PendingNews> features;
  private final Map<String, List<Subscription>> open = new ConcurrentHashMap<>();

  Feed(Database database, @All List<PendingNews> features) {
    this.database = database;
    this.features = features;
    database.listen(
        this::heard,
        () -> open.values().forEach(feeds -> feeds.forEach(feed -> Chores.detach(catchUp(feed)))));
  }

  /** Tells a player, if this transaction commits. */
  public static void tell(Sql sql, String player, News news) {
    if (Player.computerLevel(player).isEmpty()) {
      String id =
          String.join("/", player, news.type().name(), requireNonNullElse(news.gameId(), ""));
      sql.broadcast(new Signal(TOPIC, id));
    }
  }

  void add(Subscription feed) {
    open.merge(
        feed.player(),
        List.of(feed),
        (others, one) -> Stream.concat(others.stream(), one.stream()).toList());
  }

  void remove(Subscription feed) {
    open.computeIfPresent(
        feed.player(),
        (player, feeds) -> {
          List<Subscription> rest = feeds.stream().filter(other -> !other.equals(feed)).toList();
          return rest.isEmpty() ? null : rest;
        });
  }

  /** Sends all that is pending, so that a client needs no memory of what it may have missed. */
  CompletableFuture<Void> catchUp(Subscription feed) {
    feed.send(News.READY);
    return database
        .scan(sql -> pending(sql, feed.player()))
        .thenAccept(all -> all.forEach(feed::send))
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                feed.connection().close(LimitedSocket.Close.TRY_LATER);
              }
            });
  }

  private List<News> pending(Sql sql, String player) throws SQLException {
    List<News> all = new ArrayList<>();
    for (PendingNews feature : features) {
      all.addAll(feature.pendingFor(sql, player));
    }
    return all;
  }

  private void heard(Signal signal) {
    if (!signal.topic().equals(TOPIC)) {
      return;
    }
    String[] parts = signal.id().split("/", -1);
    for (Subscription feed : open.getOrDefault(parts[0], List.of())) {
      feed.send(new News(News.Type.valueOf(parts[1]), parts[2].isEmpty() ? null : parts[2]));
    }
  }
}
