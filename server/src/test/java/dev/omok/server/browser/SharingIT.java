package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Request;
import com.sun.net.httpserver.HttpServer;
import dev.omok.server.picture.Seen;
import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The Share dialog, and embeds in a blog at another origin. */
@QuarkusIntegrationTest
class SharingIT extends BrowserTest {
  private static final int EMBED_BUDGET_BYTES = 40_000;

  private HttpServer blog;

  @AfterEach
  void closeTheBlog() {
    if (blog != null) {
      blog.stop(0);
    }
  }

  @Test
  void theDialogGivesTheLinkThePicturesAndTheEmbedOfTheMoveOnShow() throws IOException {
    Match match = Match.start("{'size':15}").play(Match.SHORT_WIN);
    Visitor sharer = stranger().open(match.path()).seesStones(9).keys("ArrowLeft", "ArrowLeft");

    sharer.press("Share").sees("At move 7");

    Axe.assertFindsNothing(sharer.page());
    assertThat(Seen.gif(Files.readAllBytes(ReviewIT.download(sharer, "GIF", ".gif")), 15))
        .hasSize(8);
    stranger().open(sharer.field("Link").inputValue()).seesStones(7);
    FrameLocator embed = inABlog(stranger(), sharer.field("For a web page").inputValue());
    assertThat(embed.locator(".stone")).hasCount(7);
    embed.getByLabel("To the end").click();
    assertThat(embed.locator(".win")).hasCount(1);
    assertThat(embed.locator("header")).containsText("Black – WhiteBlack wins");

    sharer.find("#share").getByLabel("At move 7").click();
    assertThat(sharer.field("Link")).hasValue(site() + match.path());
  }

  @Test
  void anEmbedFollowsALiveGameLightlyAndAsNobody() {
    Match match = Match.start("{'size':15}").play("h8 a1");
    Visitor reader = browserOf(match.black(), desktop().setLocale("ko-KR"));
    List<Request> requests = new ArrayList<>();
    List<String> said = new ArrayList<>();
    reader.page().onRequest(requests::add);
    reader.page().onWebSocket(socket -> socket.onFrameSent(frame -> said.add(frame.text())));

    FrameLocator embed = inABlog(reader, frame("/embed" + match.path()));
    assertThat(embed.locator(".stone")).hasCount(2);
    match.play("i8 a3 j8 a5 k8 a7 l8");

    assertThat(embed.locator(".stone")).hasCount(9);
    assertThat(embed.locator(".win")).hasCount(1);
    List<Request> made =
        requests.stream().filter(each -> each.url().startsWith(site() + "/")).toList();
    int bytes =
        made.stream()
            .map(Request::sizes)
            .mapToInt(size -> size.responseHeadersSize + size.responseBodySize)
            .sum();
    System.out.printf(
        "An embed's first load: %d files, %d bytes with headers%n", made.size(), bytes);
    assertThat(bytes).isBetween(EMBED_BUDGET_BYTES / 4, EMBED_BUDGET_BYTES);
    // The blog is on the same host, so the browser would send the cookie if it were asked to.
    assertThat(made.stream().filter(each -> each.url().contains("/api/")))
        .isNotEmpty()
        .allMatch(each -> each.method().equals("GET") && !each.allHeaders().containsKey("cookie"));
    assertThat(said).isNotEmpty().allMatch(text -> text.matches("\\{\"type\":\"(hello|ping)\"}"));
  }

  @Test
  void anEmbedStepsThroughAStudyAndKeepsAnExercisesAnswers() {
    var teacher = Api.local().person("Han");
    String id = teacher.post("/studies?name=Threes", PracticeIT.LESSON).extract().path("id");
    Visitor reader =
        stranger(phone()).open("/embed/study/" + id).sees("Threes").sees("<b>Find</b> the three.");
    Axe.assertFindsNothing(reader.page());
    reader.press("7. Black f10").sees("Too slow.").seesStones(7);

    teacher
        .send("PUT", "/studies/" + id + "/exercise", "{'color':'black','ply':6}")
        .statusCode(200);

    reader.open("/embed/study/" + id + "?ply=9").sees("Solve it").keys("End").seesStones(6);
    assertThat(reader.button("Next move")).isDisabled();
    reader.open("/embed?rule=renju&moves=h8a1i8a3j8a5k8a7l8").sees("Renju").seesStones(9);
    assertThat(reader.find(".win")).hasCount(1);
  }

  @Test
  void noOtherPageCanBeFramed() {
    expectInConsole("frame-ancestors 'none'");
    Match match = Match.start("{}").play("h8");
    Visitor reader = stranger();

    reader.page().waitForConsoleMessage(() -> inABlog(reader, frame(match.path())));

    assertThat(reader.page().frames().get(1).url()).doesNotContain(match.id());
    for (String path :
        List.of("/", "/analysis", "/account", "/embed/g/x/more", "/embed.html", "/embedded")) {
      assertThat(RestAssured.get(path).header("Content-Security-Policy"))
          .as(path)
          .contains("frame-ancestors 'none'");
    }
  }

  private static String frame(String path) {
    return "<iframe width=400 height=540 src='" + site() + path + "'></iframe>";
  }

  private FrameLocator inABlog(Visitor reader, String code) {
    try {
      blog = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    blog.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(code.getBytes(UTF_8));
          }
        });
    blog.start();
    return reader
        .open("http://127.0.0.1:" + blog.getAddress().getPort())
        .page()
        .frameLocator("iframe");
  }
}
