package dev.omok.server.feed;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.socket.Connection;
import dev.omok.server.player.Caller;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Joins open connections to their players' feeds, and counts those players as online. */
@Singleton
public final class Followers {
  private final Feed feed;
  private final Online online;

  Followers(Feed feed, Online online) {
    this.feed = feed;
    this.online = online;
  }

  /**
   * @param ownGame the game whose socket this is, if it is a game's
   */
  public Follower of(Connection connection, @Nullable String ownGame) {
    Follower follower = new Follower(connection, ownGame);
    connection.onClose(follower::close);
    return follower;
  }

  /** One connection, which may say hello again as somebody else. */
  public final class Follower {
    private final Connection connection;
    private final @Nullable String ownGame;
    private Online.@Nullable Ticket ticket;
    private Feed.@Nullable Subscription subscription;
    private boolean closed;

    private Follower(Connection connection, @Nullable String ownGame) {
      this.connection = connection;
      this.ownGame = ownGame;
    }

    /** Counts the caller as online, and if they want the feed, sends what is pending. */
    public synchronized CompletableFuture<Void> greeted(
        Optional<Caller> caller, boolean wantsFeed) {
      leave();
      if (closed) {
        return completedFuture(null);
      }
      ticket = online.arrive(caller.map(Caller::player));
      if (caller.isEmpty() || !wantsFeed) {
        return completedFuture(null);
      }
      subscription = new Feed.Subscription(caller.get().id(), connection, ownGame);
      feed.add(subscription);
      return feed.catchUp(subscription);
    }

    private synchronized void close() {
      closed = true;
      leave();
    }

    private void leave() {
      if (ticket != null) {
        online.leave(ticket);
      }
      if (subscription != null) {
        feed.remove(subscription);
      }
      ticket = null;
      subscription = null;
    }
  }
}
