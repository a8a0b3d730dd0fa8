package dev.omok.server;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Point;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills the server under traffic, again and again, and looks for every move that it confirmed. */
class CrashIT {
  private static final int KILLS = 10;
  private static final int GAMES = 8;

  /** Two players who move as fast as the server confirms, and never make a five. */
  private static final class Pair {
    final Person black;
    final Person white;
    final String game;
    final AtomicInteger confirmed = new AtomicInteger();

    Pair(Api api) {
      black = api.person("Black");
      white = api.person("White");
      game = black.play(white, "{'size':26,'clock':{'initialSeconds':600}}");
    }

    /** Rows of two black, two white, with every other row shifted by two: no run is longer. */
    static Point point(int ply) {
      int index = (ply - 1) / 2;
      int row = index / 12;
      int pair = 2 * (index % 12 / 2) + (row + ply - 1) % 2;
      return new Point(row + 1, 2 * pair + index % 2 + 1);
    }

    void playUntilCut(Api api, int stored) {
      try (TestSocket first = black.on(api).sit(game);
          TestSocket second = white.on(api).sit(game)) {
        for (int ply = stored + 1; ply <= stored + 60; ply++) {
          int sent = ply;
          TestSocket mover = ply % 2 == 1 ? first : second;
          mover
              .send(move(ply, point(ply).row(), point(ply).col()))
              .next("move", stone -> stone.path("ply").asInt() == sent);
          confirmed.set(ply);
        }
      } catch (UncheckedIOException | CompletionException killed) {
        // The end of this round.
      }
    }

    /** How many moves are stored: those confirmed, and perhaps the one that was in flight. */
    int verify(Api api) {
      JsonNode stored = api.game(game);
      assertThat(stored.path("status").asText()).isEqualTo("playing");
      assertThat(stored.path("moves").size()).isBetween(confirmed.get(), confirmed.get() + 1);
      for (int ply = 1; ply <= stored.path("moves").size(); ply++) {
        JsonNode move = stored.path("moves").get(ply - 1);
        assertThat(new Point(move.path("row").asInt(), move.path("col").asInt()))
            .isEqualTo(point(ply));
      }
      confirmed.set(stored.path("moves").size());
      return confirmed.get();
    }
  }

  @Test
  void everyConfirmedMoveOutlivesEveryKillAndTheGamesGoOn(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    ExecutorService players = Executors.newFixedThreadPool(GAMES);
    try (ServerProcess server = new ServerProcess(folder)) {
      server.start();
      List<Pair> pairs = Stream.generate(() -> new Pair(server.api())).limit(GAMES).toList();
      for (int kill = 0; kill < KILLS; kill++) {
        Api api = server.api();
        List<Integer> stored = pairs.stream().map(pair -> pair.verify(api)).toList();
        int killAt = confirmed(pairs) + GAMES * 5 + random.nextInt(GAMES * 20);
        var traffic =
            IntStream.range(0, GAMES)
                .mapToObj(
                    i ->
                        CompletableFuture.runAsync(
                            () -> pairs.get(i).playUntilCut(api, stored.get(i)), players))
                .toList();
        await()
            .pollInterval(Duration.ofMillis(1))
            .atMost(Duration.ofSeconds(30))
            .until(() -> confirmed(pairs) >= killAt);

        server.kill();

        traffic.forEach(CompletableFuture::join);
        server.start();
      }
      pairs.forEach(pair -> pair.verify(server.api()));
    } finally {
      players.shutdownNow();
    }
  }

  private static int confirmed(List<Pair> pairs) {
    return pairs.stream().mapToInt(pair -> pair.confirmed.get()).sum();
  }
}
