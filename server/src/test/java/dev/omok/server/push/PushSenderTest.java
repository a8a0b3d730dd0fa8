package dev.omok.server.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.core.game.Action;
import dev.omok.server.testing.PushService;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What becomes of a notice, whatever the push service does. */
class PushSenderTest extends OnASite {
  @BeforeEach
  void begin() {
    site.begin(GAME);
  }

  @Test
  void aTurnGoesOnceToEachDeviceSignedWithTheOneKey() {
    PushService.Device phone = site.subscribe("white", "");
    PushService.Device desk = site.subscribe("white", ",'language':'xx'");
    PushService.Device muted = site.subscribe("white", ",'muted':['turn']");
    PushService.Device opponent = site.subscribe("black", ",'muted':['turn']");

    site.play(GAME, "h8");
    site.send();

    PushService.Message first = phone.next();
    assertThat(first.shown().get("path").asText()).isEqualTo("/g/" + GAME);
    assertThat(first.headers().getFirst("TTL")).isEqualTo("259200");
    assertThat(first.headers().values().toString()).doesNotContain(GAME);
    assertThat(Instant.ofEpochSecond(first.claims().get("exp").asLong()))
        .isBetween(site.wall.instant(), site.wall.instant().plus(Duration.ofDays(1)));
    assertThat(desk.next().shown()).isEqualTo(first.shown());
    assertThat(Stream.of(phone, desk, muted, opponent)).allMatch(device -> device.unread() == 0);

    site.restart();
    site.play(GAME, "h9 h10");
    site.send();
    PushService.Message second = phone.next();
    assertThat(second.headers().getFirst("Topic")).isEqualTo(first.headers().getFirst("Topic"));
    assertThat(
            List.of(second.key(), site.one().vapid().publicKey(), site.other().vapid().publicKey()))
        .containsOnly(first.key());
  }

  @Test
  void aPlayerWhoIsLookingAtTheGameOnAnyNodeIsLeftAlone() {
    PushService.Device white = site.subscribe("white", "");
    site.other().tables().connect(GAME, "white");
    site.other().tables().catchUp();

    site.play(GAME, "h8");
    site.one().sender().look().join();
    site.send();

    assertThat(white.unread()).isZero();
    assertThat(site.texts("select id from notices")).isEmpty();
  }

  @Test
  void aSubscriptionThatIsGoneIsDeletedAndOtherRefusalsAreNotRepeated() {
    PushService.Device elsewhere = site.service.device();
    List<PushService.Device> gone =
        List.of(
            site.subscribe("white", "").willAnswer(410),
            site.subscribe("white", "").willAnswer(404));
    List<PushService.Device> refusing =
        List.of(
            site.subscribe("white", "").willAnswer(403),
            site.subscribe("white", "").willAnswer(307, "Location", elsewhere.endpoint()));

    site.play(GAME, "h8");
    site.send();
    site.pass(Duration.ofHours(2));

    assertThat(Stream.concat(gone.stream(), refusing.stream()))
        .allMatch(device -> device.next().kind().equals("turn") && device.unread() == 0);
    assertThat(elsewhere.unread()).as("a redirect's target").isZero();
    assertThat(site.texts("select endpoint from push_subscriptions"))
        .hasSameElementsAs(refusing.stream().map(PushService.Device::endpoint).toList());
  }

  @Test
  void aServiceThatAsksForTimeGetsItForLaterNoticesToo() {
    String date =
        DateTimeFormatter.RFC_1123_DATE_TIME.format(
            site.wall.instant().plusSeconds(120).atOffset(ZoneOffset.UTC));
    List<PushService.Device> devices =
        List.of(
            site.subscribe("white", "").willAnswer(429, "Retry-After", "120"),
            site.subscribe("white", "").willAnswer(429, "Retry-After", date));
    site.play(GAME, "h8");
    site.send();
    devices.forEach(PushService.Device::next);

    site.act(GAME, "black", new Action.Resign());
    site.pass(Duration.ofSeconds(119));
    assertThat(devices).allMatch(device -> device.unread() == 0);
    site.pass(Duration.ofSeconds(1));

    // The turn is no longer news.
    assertThat(devices)
        .allMatch(device -> device.next().kind().equals("result") && device.unread() == 0);
  }

  @Test
  void aBrokenServiceIsTriedAgainAfterPausesThatDouble() {
    PushService.Device white = site.subscribe("white", "").willAnswer(500).willAnswer(503);
    site.play(GAME, "h8");
    site.send();

    List<Integer> tries = new ArrayList<>();
    for (int second = 0; second < 5; second++) {
      tries.add(white.unread());
      site.pass(Duration.ofSeconds(1));
    }

    assertThat(tries).containsExactly(1, 2, 2, 3, 3);
    assertThat(Stream.generate(white::next).limit(3))
        .allMatch(message -> message.kind().equals("turn"));
    assertThat(site.texts("select id from notices")).isEmpty();
  }

  @Test
  void aServiceThatHangsHoldsUpNoMoveAndItsNoticeOutlivesTheNode() {
    PushService.Device white = site.subscribe("white", "").willHang();
    PushService.Device black = site.subscribe("black", "");
    site.play(GAME, "h8");
    site.one().sender().look().join();
    white.next();

    site.begin("another1");
    site.play("another1", "h8 h9");
    site.one().sender().look().join();
    assertThat(black.next().kind()).isEqualTo("turn");
    await()
        .until(
            () ->
                site.texts("select id from notices where player_id = 'black' and kind = 'turn'")
                    .isEmpty());

    site.restart();
    site.pass(PushSender.TAKEN_FOR);
    assertThat(white.next().shown().get("path").asText()).isEqualTo("/g/" + GAME);
    assertThat(site.texts("select id from notices")).isEmpty();
  }

  @Test
  void aServiceThatHangsTakesOnlyItsShareOfThePlacesAndAPlayerKeepsTenDevices() {
    List<PushService.Device> hanging =
        Stream.generate(
                () -> site.subscribe("white", "").willHang().willHang().willHang().willHang())
            .limit(11)
            .toList();
    assertThat(site.texts("select id from push_subscriptions")).hasSize(10);
    for (String game : List.of("another1", "another2", "another3", "another4")) {
      site.begin(game);
      site.play(game, "h8");
    }
    site.one().sender().look().join();
    PushService.Device black = site.subscribe("black", site.otherService.device(), "", site.hosts);

    site.play(GAME, "h8 h9");
    site.one().sender().look().join();

    assertThat(black.next().kind()).isEqualTo("turn");
    await()
        .until(
            () ->
                hanging.stream().mapToInt(PushService.Device::unread).sum()
                    == PushSender.MAX_PER_SERVICE);
    assertThat(site.texts("select id from notices where attempts > 0 and player_id = 'white'"))
        .hasSize(PushSender.MAX_PER_SERVICE);
  }

  @Test
  void aHostThatIsNoLongerAllowedIsNotContacted() throws IOException {
    try (PushService former = new PushService()) {
      PushService.Device white =
          site.subscribe(
              "white", former.device(), "", new PushHosts(Optional.of(List.of(former.origin()))));

      site.play(GAME, "h8");
      site.send();

      assertThat(white.unread()).isZero();
      assertThat(site.texts("select id from notices")).isEmpty();
    }
  }
}
