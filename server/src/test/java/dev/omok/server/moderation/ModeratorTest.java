package dev.omok.server.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.omok.server.moderation.Moderator.Dossier;
import dev.omok.server.moderation.Moderator.OperatorAct;
import dev.omok.server.moderation.OperatorLog.LoggedAct;
import dev.omok.server.moderation.ReportStore.Report;
import dev.omok.server.moderation.ReportStore.ReportReason;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.HeldNames;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Lifecycles;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Sanctions;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.SessionStore;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModeratorTest {
  private static final Page FIRST = new Page(1);

  private final ManualClock wall = new ManualClock();
  private Database database;
  private SessionStore sessions;
  private OperatorLog log;
  private ReportStore reports;
  private KeptPlayers kept;
  private Lifecycle lifecycle;
  private Moderator moderator;

  @BeforeEach
  void meetAPestAndAWitness(@TempDir Path folder) {
    database = Migrated.sqlite(folder.resolve("omok.db")).open(wall);
    sessions = new SessionStore(database, wall);
    log = new OperatorLog(database, new Secrets(), wall);
    reports = new ReportStore(database, new PlayerWrites(database, wall), wall);
    kept = new KeptPlayers(database, wall);
    lifecycle =
        Lifecycles.of(database, wall, List.of(reports, kept, sessions, new PlayerStore(database)));
    moderator = new Moderator(database, log, reports, kept, lifecycle, wall);
    arrive("pest", "Pest", "school");
    arrive("witness", "Witness", null);
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aSanctionEndsWithItsHoursAndOneWithoutHoursDoesNot() {
    assertThat(act("pest", "{'type':'silence','hours':2}").sanctions().silencedUntil())
        .contains(wall.instant().plus(Duration.ofHours(2)));
    act("pest", "{'type':'ban'}");

    wall.advance(Duration.ofHours(2));
    assertThat(moderator.find("pest").sanctions().silencedUntil()).isEmpty();
    wall.advance(Duration.ofDays(36_500));
    assertThat(moderator.find("pest").sanctions().banCause()).contains(BanCause.OTHER);
  }

  @Test
  void zeroHoursLiftASanctionAndAreLoggedAsThat() {
    act("pest", "{'type':'ban','cause':'spam'}");
    wall.advance(Duration.ofSeconds(1));

    assertThat(act("pest", "{'type':'ban','hours':0}").sanctions().any()).isFalse();
    assertThat(log.latest(FIRST)).extracting(LoggedAct::type).containsExactly("lift-ban", "ban");
  }

  @Test
  void aBanForGoodBarsItsAddressForThirtyDays() {
    act("pest", "{'type':'ban','bar':true}");

    wall.advance(Duration.ofDays(30).minusSeconds(1));
    assertThat(refusal(() -> arrive("again", "Again", "school"))).isEqualTo("barred");
    arrive("other", "Other", "home");
    wall.advance(Duration.ofSeconds(1));
    arrive("again", "Again", "school");
  }

  @Test
  void aBanHoldsThoughThereIsNoAddressToBar() {
    Sanctions sanctions = act("witness", "{'type':'ban','bar':true}").sanctions();

    assertThat(sanctions.bannedUntil()).isPresent();
    assertThat(sanctions.barredUntil()).isEmpty();
    assertThat(log.latest(FIRST)).extracting(LoggedAct::type).containsExactly("ban");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          pest       | {'type':'silence','cause':'spam'}  | bad-request
          pest       | {'type':'silence','bar':true}      | bad-request
          pest       | {'type':'bar-address'}             | bad-request
          pest       | {'type':'bar-address','hours':721} | bad-request
          pest       | {'type':'rename'}                  | bad-request
          pest       | {'type':'rename','name':' '}       | bad-name
          witness    | {'type':'bar-address','hours':1}   | no-address
          nobody     | {'type':'ban'}                     | not-found
          computer-1 | {'type':'ban'}                     | not-found
          """)
  void aRefusedActIsNotLogged(String player, String act, String code) {
    assertThat(refusal(() -> act(player, act))).isEqualTo(code);
    assertThat(log.latest(FIRST)).isEmpty();
  }

  @Test
  void aNameThatWasTakenAwayIsOutOfReachForAYear() {
    act("pest", "{'type':'rename','name':'Calm'}");

    assertThat(nameOf("pest")).isEqualTo("Calm");
    assertThat(refusal(() -> arrive("copy", "PEST", null))).isEqualTo("name-taken");
    wall.advance(HeldNames.TAKEN_FOR);
    arrive("copy", "PEST", null);
  }

  @Test
  void aSecondReportOnTheSamePlayerAndGameReplacesTheFirst() {
    report("first");
    report("second");

    assertThat(reports.open(FIRST)).extracting(Report::id).containsExactly("second");
  }

  @Test
  void anErasedPlayerKeepsTheirNameUntilTheirReportIsClosed() {
    report("report");
    lifecycle.erase("pest");
    assertThat(nameOf("pest")).isEqualTo("Pest");

    moderator.closeReport("report");
    moderator.closeReport("report");

    assertThat(nameOf("pest")).isEmpty();
    assertThat(log.latest(FIRST)).extracting(LoggedAct::type).containsExactly("close-report");
    assertThat(refusal(() -> act("pest", "{'type':'ban'}"))).isEqualTo("not-found");
  }

  @Test
  void anErasedPlayerKeepsTheirNameUntilTheirSanctionEnds() {
    act("pest", "{'type':'ban','hours':1}");
    lifecycle.erase("pest");
    kept.forgetUnneeded().join();
    assertThat(nameOf("pest")).isEqualTo("Pest");

    wall.advance(Duration.ofHours(1));
    kept.forgetUnneeded().join();

    assertThat(nameOf("pest")).isEmpty();
  }

  @Test
  void aSearchPutsTheExactNameFirstAndHasNoWildcards() {
    wall.advance(Duration.ofSeconds(1));
    arrive("later", "Tempest", null);

    assertThat(moderator.search("pest", FIRST))
        .extracting(found -> found.player().id())
        .containsExactly("pest", "later");
    assertThat(moderator.search("%", FIRST)).isEmpty();
    assertThat(moderator.search("p_st", FIRST)).isEmpty();
  }

  private void arrive(String id, String name, @Nullable String address) {
    var session = new SessionStore.NewSession(id, "", address);
    database.write(sql -> sessions.welcome(sql, new Player(id, name), session)).join();
  }

  private Dossier act(String player, String json) {
    byte[] body = json.replace('\'', '"').getBytes(UTF_8);
    return moderator.perform(player, Json.read(Json.parse(body), OperatorAct.class));
  }

  private void report(String id) {
    reports.add(id, "witness", "pest", "", ReportReason.ABUSE, "");
  }

  private String nameOf(String player) {
    return moderator.find(player).player().player().name();
  }

  private static String refusal(Runnable attempt) {
    Throwable failure = catchThrowable(attempt::run);
    return failure == null ? "none" : Refused.of(failure).code();
  }
}
