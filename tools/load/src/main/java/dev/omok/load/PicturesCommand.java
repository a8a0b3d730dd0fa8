package dev.omok.load;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.LongAccumulator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What a GIF costs beside a PNG, and what a flood of GIFs costs those who play. */
@Command(
    name = "pictures",
    description =
        "Times a GIF of 60 moves against a PNG, and moves alone and beside a flood of GIFs.")
final class PicturesCommand implements Callable<Integer> {
  private static final int MOVES = 60;
  private static final int PICTURES_IN_A_ROUND = 30;
  private static final int GAMES = 1000;
  private static final int FLOODERS = 200;
  private static final Duration WARM_UP = Duration.ofSeconds(15);
  private static final Duration STRETCH = Duration.ofSeconds(5);

  @Option(names = "--rounds", description = "Turns of each (default: ${DEFAULT-VALUE}).")
  private int rounds = 3;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final LongAccumulator largestGif = new LongAccumulator(Math::max, 0);

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(null);
        Child server = Child.server(Child.JAR, store);
        Crowd crowd = new Crowd(server, true)) {
      meanMs(server, "png");
      meanMs(server, "gif");
      Rounds drawing = new Rounds();
      for (int round = 0; round < rounds; round++) {
        drawing.add(meanMs(server, "png"), meanMs(server, "gif"));
      }
      System.out.println("a GIF against a PNG in ms (target: at most 10 times): " + drawing);
      System.out.println("the largest GIF in bytes (target: under 300,000): " + largestGif);

      crowd.warmUp(GAMES / 2, WARM_UP);
      crowd.growTo(GAMES);
      Rounds median = new Rounds();
      for (int round = 0; round < rounds; round++) {
        Sample alone = crowd.paced(STRETCH);
        try (Callers flood = new Callers(server)) {
          for (int i = 0; i < FLOODERS; i++) {
            flood.repeat(0, () -> flood.count("answered " + fetch(server, "gif").statusCode()));
          }
          median.add(alone.percentileMs(50), crowd.paced(STRETCH).percentileMs(50));
          System.out.println(flood.summary());
        }
      }
      System.out.println("a move's median in ms (target: at most 1.2 times): " + median);
      return crowd.faults().isEmpty() ? 0 : 1;
    }
  }

  private double meanMs(Child server, String format) throws IOException, InterruptedException {
    long start = System.nanoTime();
    for (int i = 0; i < PICTURES_IN_A_ROUND; i++) {
      HttpResponse<byte[]> answer = fetch(server, format);
      if (answer.statusCode() != 200) {
        throw new IOException("A picture was answered with " + answer.statusCode());
      }
      largestGif.accumulate(format.equals("gif") ? answer.body().length : 0);
    }
    return (System.nanoTime() - start) / 1e6 / PICTURES_IN_A_ROUND;
  }

  /** Its moves are random, so that no cache has it. */
  private HttpResponse<byte[]> fetch(Child server, String format)
      throws IOException, InterruptedException {
    String query =
        "?size=15&format=" + format + "&moves=" + Students.scattered(MOVES).replace(" ", "");
    URI address = URI.create("http://127.0.0.1:" + server.port() + "/api/v1/pictures" + query);
    return http.send(
        HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofByteArray());
  }
}
