package dev.omok.load;

import static java.util.stream.Collectors.joining;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.concurrent.ThreadLocalRandom;

/** Visitors who review games and watch analysis boards as the pages do, until they are closed. */
final class Students implements AutoCloseable {
  private static final int SIZE = 15;

  /** The pages' longest waits for an answer. */
  private static final int REVIEW_MS = 800;

  private static final int ANALYSIS_MS = 1000;

  /** How many answers a visitor watches before moving on to another position. */
  private static final int WATCHED = 5;

  private final Callers callers;

  Students(Child server, int reviews, int boards) {
    callers = new Callers(server);
    for (int i = 0; i < reviews; i++) {
      callers.repeat(0, this::review);
    }
    for (int i = 0; i < boards; i++) {
      callers.repeat(0, this::analyse);
    }
  }

  String summary() {
    return callers.summary();
  }

  private void review() throws IOException, InterruptedException {
    JsonObject question = JsonObject.of("size", SIZE, "moves", scattered(60), "timeMs", REVIEW_MS);
    while (!ask("/review", question).getBoolean("complete", true)) {
      Thread.sleep(1);
    }
  }

  private void analyse() throws IOException, InterruptedException {
    JsonObject question =
        JsonObject.of("size", SIZE, "moves", scattered(10), "timeMs", ANALYSIS_MS);
    for (int i = 0; i < WATCHED && !ask("/analyse", question).getBoolean("complete", true); i++) {
      Thread.sleep(1);
    }
  }

  private JsonObject ask(String path, JsonObject question)
      throws IOException, InterruptedException {
    HttpResponse<String> answer = callers.send(path, "", question.encode());
    callers.count(path + " answered " + answer.statusCode());
    return new JsonObject(answer.body());
  }

  /** Random moves, so that the server has never seen them. */
  static String scattered(int moves) {
    return ThreadLocalRandom.current()
        .ints(0, SIZE * SIZE)
        .distinct()
        .limit(moves)
        .mapToObj(cell -> "" + (char) ('a' + cell % SIZE) + (1 + cell / SIZE))
        .collect(joining(" "));
  }

  @Override
  public void close() {
    callers.close();
  }
}
