package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class StartPageIT extends BrowserTest {
  @Test
  void settingsAreRememberedAndAListedGameGoesThroughTheLobbyLive() {
    Visitor guest = stranger().open("/").sees("Daily puzzle").seesNo(".mine");
    Visitor host = browserOf(Api.local().person("Lobby host")).open("/");
    host.allGameSettings();
    host.choose("Renju").choose("3+2").select("Opening", "Long Pro").choose("White");
    host.control(AriaRole.CHECKBOX, "List my games").check();
    host.page().reload();
    host.press("Play a friend").sees("Invite a friend");

    Locator challenge = guest.find(".challenges a:has-text('Lobby host')");
    assertThat(challenge).containsText("Renju · 15×15 · 3+2 · Long Pro");
    Visitor lobby = guest.newTab().open("/");
    challenge.click();
    guest.sees("Your turn");

    assertThat(lobby.find(".watch a:has-text('Lobby host')")).isVisible();
    assertThat(lobby.find(".challenges a:has-text('Lobby host')")).hasCount(0);
  }

  @Test
  void aCancelledSearchIsGoneFromTheServer() {
    Person player = Api.local().person("Impatient");
    Visitor visitor = browserOf(player).open("/").press("Quick match");
    visitor.page().waitForCondition(() -> searchOf(player).equals("waiting"));

    visitor.press("Cancel");

    visitor.page().waitForCondition(() -> searchOf(player).equals("none"));
    visitor.seesNo(".searching");
  }

  @Test
  void myGamesArePagedWithThoseThatWaitForMeFirst() {
    Person me = Api.local().person("Busy");
    Match.start("{}", me, Api.local().person("Patient"));
    for (int i = 0; i < 20; i++) {
      me.act(me.create("{}"), "{'type':'abort'}").statusCode(200);
    }
    Visitor visitor = browserOf(me).open("/");

    assertThat(visitor.find(".mine li")).hasCount(20);
    assertThat(visitor.find(".mine li").first())
        .containsText(Pattern.compile("Patient.*Your turn", Pattern.DOTALL));
    visitor.press("Show more").press("Next page").sees("Page 2");
    assertThat(visitor.find(".mine li")).hasCount(1);
  }

  @Test
  void aScannedCodeCarriesAPlayerToAnotherDeviceOnce() throws Exception {
    expectInConsole("status of 400");
    Match match = Match.start("{}", Api.local().person("Traveller"), Api.local().person("White"));
    Visitor desk = browserOf(match.black()).open("/").press("Settings");
    desk.find("dialog[open] summary").last().click();
    String link = scan(desk.press("Get a code"));

    Visitor phone =
        stranger(phone()).open(link).press("Use code").sees("You now play as Traveller.");
    assertThat(phone.page()).hasURL(site() + "/");
    phone.press("Close").find(".mine a").click();
    phone.sees("Your turn");

    stranger().open(link).press("Use code").sees("This code is wrong, used or expired.");
  }

  @Test
  void anInvitationCanBeScannedAndCopiedEvenOverPlainHttp() throws Exception {
    String lan = "http://" + Chromium.PLAIN_HOST + ":" + RestAssured.port;
    Visitor host = stranger(phone().setBaseURL(lan)).open("/").press("Play a friend");
    assertThat(scan(host)).isEqualTo(host.page().url());
    assertThat(host.page().evaluate("isSecureContext")).isEqualTo(false);

    host.press("Copy link").sees("Copied");

    assertThat(host.newTab().open(site()).clipboard()).isEqualTo(host.page().url());
  }

  @Test
  void aBrowserWhoseTokenTheServerHasForgottenStartsAfresh() {
    expectInConsole("status of 401");
    Visitor visitor = browserOf(new Person(Api.local(), "gone", "no-such-token")).open("/");

    visitor.press("Play a friend").sees("Invite a friend");
  }

  @Test
  void languageAndThemeFollowTheBrowserUntilTheyAreChosen() {
    Visitor visitor = stranger(desktop().setLocale("ko-KR").setColorScheme(ColorScheme.DARK));
    visitor.open("/").sees("친구와 두기");
    assertThat(visitor.find("html")).hasAttribute("data-theme", "dark");

    visitor.press("설정").choose("밝게").choose("English").sees("Your name");
    visitor.page().reload();

    visitor.sees("Play a friend");
    assertThat(visitor.find("html")).hasAttribute("lang", "en");
    assertThat(visitor.find("html")).hasAttribute("data-theme", "light");
  }

  private static String searchOf(Person player) {
    return player.get("/quick-match").extract().path("status");
  }

  /** Reads the QR code off the screen, as a phone's camera would. */
  private static String scan(Visitor visitor) throws Exception {
    BufferedImage photo =
        ImageIO.read(new ByteArrayInputStream(visitor.find("svg.qr").screenshot()));
    int width = photo.getWidth();
    int[] pixels = photo.getRGB(0, 0, width, photo.getHeight(), null, 0, width);
    var light = new RGBLuminanceSource(width, photo.getHeight(), pixels);
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(light))).getText();
  }
}
