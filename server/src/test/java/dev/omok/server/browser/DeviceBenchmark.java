package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.rules.Rule;
import dev.omok.web.Device;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import io.restassured.config.DecoderConfig;
import io.restassured.path.json.JsonPath;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The engine in Chromium beside the JVM's. It runs only when -Dit.test names it. */
@QuarkusIntegrationTest
class DeviceBenchmark extends BrowserTest {
  private static final int TURNS = 5;
  private static final int BOARDS = 50;
  private static final int WATCH_MS = 10_000;
  private static final String BOARD = "/analysis?rule=standard&size=15&moves=h8i9k6";

  @Test
  void speed() {
    assertThat(ManagementFactory.getRuntimeMXBean().getInputArguments())
        .as("Run this with -DargLine=, so that the JVM has its optimising compiler")
        .noneMatch(option -> option.contains("TieredStopAtLevel"));
    List<String> round =
        Stream.of(Rule.values())
            .flatMap(
                rule -> DeviceQuestions.GAMES.stream().map(g -> DeviceQuestions.after(rule, g)))
            .map(position -> DeviceQuestions.about(position, "ask=move&level=5&seed=1&nodes=30000"))
            .toList();
    // Each side's first round warms its compiler and fills its tables.
    List<String> twice = Stream.concat(round.stream(), round.stream()).toList();
    Visitor visitor = stranger().open("/privacy");
    List<Double> ratios = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      Device device = new Device();
      round.forEach(device::answer);
      long start = System.nanoTime();
      List<String> answers = round.stream().map(device::answer).toList();
      double jvmMs = (System.nanoTime() - start) / 1e6;
      int nodes = answers.stream().mapToInt(json -> JsonPath.from(json).getInt("nodes")).sum();
      List<?> timed =
          (List<?>) visitor.page().evaluate(DeviceQuestions.ASK_A_WORKER, List.of("wasm", twice));
      double browserMs =
          timed.stream()
              .skip(round.size())
              .mapToDouble(answer -> ((Number) ((Map<?, ?>) answer).get("ms")).doubleValue())
              .sum();
      report(
          "Nodes a second: JVM %.0f, browser %.0f", 1e3 * nodes / jvmMs, 1e3 * nodes / browserMs);
      ratios.add(jvmMs / browserMs);
    }
    ratios.sort(null);
    report(
        "The browser has %.2f times the JVM's speed (%.2f to %.2f); the target is 0.7",
        ratios.get(TURNS / 2), ratios.get(0), ratios.get(TURNS - 1));
  }

  @Test
  void size() {
    int bytes =
        Stream.of("worker.js", "wasm-loader.js", "omok.wasm")
            .mapToInt(file -> compressed("/engine/" + file))
            .sum();
    report("WebAssembly with its loader: %d bytes compressed; the target is 300000", bytes);
    report("JavaScript: %d bytes", compressed("/engine/omok.js"));
    report("The site's copy for offline use: %d bytes", compressed("/site-copy"));
  }

  @Test
  void thePagesOwnThread() {
    Visitor visitor = stranger().open(BOARD).sees("positions a second");
    Object tasks =
        visitor
            .page()
            .evaluate(
                """
                (ms) => new Promise((done) => {
                  const long = [];
                  new PerformanceObserver((list) => long.push(...list.getEntries()))
                    .observe({type: 'longtask'});
                  setTimeout(() => done(long.map(({duration}) => duration)), ms);
                })""",
                WATCH_MS);
    report("Tasks of over 50 ms in %d ms of thinking: %s", WATCH_MS, tasks);
    report(
        "By then: %s",
        visitor.find(".engine-head .hint:has(.speed)").innerText().replace('\n', ' '));
  }

  @Test
  void manyBoards() {
    Visitor first = stranger();
    AtomicInteger searches = new AtomicInteger();
    first
        .page()
        .context()
        .onRequest(
            request -> searches.addAndGet(DeviceIT.SEARCH.matcher(request.url()).find() ? 1 : 0));
    for (int board = 0; board < BOARDS; board++) {
      Visitor tab = first.newTab().open(BOARD);
      assertThat(tab.find(".engine .lines li")).hasCount(3);
      // One machine cannot think for them all, so each rests, as a hidden tab does.
      tab.page().evaluate("Object.defineProperty(document, 'hidden', {value: true}) && null");
    }
    report("%d analysis boards asked the server for %d searches", BOARDS, searches.get());
  }

  private static int compressed(String path) {
    return RestAssured.given()
        .config(
            RestAssured.config().decoderConfig(DecoderConfig.decoderConfig().noContentDecoders()))
        .header("Accept-Encoding", "gzip")
        .get(path)
        .asByteArray()
        .length;
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private static void report(String format, Object... figures) {
    System.out.println(String.format(Locale.ROOT, format, figures));
  }
}
