package dev.omok.server.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.study.StudyStore.Draft;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyStoreTest {
  private static final String SCHOOL = "203.0.113.1";
  private static final String HOME = "203.0.113.2";
  private static final String SAVED = "saved";

  private final ManualClock clock = new ManualClock();
  private Migrated schema;
  private Database database;
  private StudyStore store;
  private int made;

  @BeforeEach
  void open(@TempDir Path folder) {
    schema = Migrated.sqlite(folder.resolve("omok.db"));
    database = schema.open(clock);
    store = storeOf(100);
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aGuestHasLessRoomThanAnAccountAndKoreanCountsByItsBytes() throws SQLException {
    Player guest = player("guest", false);
    Player account = player("account", true);

    assertThat(create(guest, 1, HOME)).isEqualTo(SAVED);
    assertThat(create(guest, 2, HOME)).isEqualTo("guest-storage-full");
    assertThat(create(account, 19, HOME)).isEqualTo(SAVED);
    assertThat(create(account, 2, HOME)).isEqualTo("too-many-studies");
  }

  @Test
  void anAddressHasATotalWhoeverSavesAndItIsForgottenAfterAMonth() throws SQLException {
    create(player("one", true), 20, SCHOOL);
    create(player("two", true), 20, SCHOOL);
    Player third = player("three", true);

    assertThat(create(third, 11, SCHOOL)).isEqualTo("address-storage-full");
    assertThat(create(third, 1, HOME)).isEqualTo(SAVED);
    clock.advance(Duration.ofDays(31));
    assertThat(create(third, 11, SCHOOL)).isEqualTo(SAVED);
  }

  @Test
  void onAFullSiteAStudyMayShrinkButNotGrow() throws SQLException {
    Player owner = player("owner", true);
    create(owner, 3, HOME);
    store = storeOf(1);

    assertThat(outcome(store.update("s0", owner, 1, Optional.empty(), draft(4, HOME))))
        .isEqualTo("site-storage-full");
    assertThat(outcome(store.update("s0", owner, 1, Optional.empty(), draft(2, HOME))))
        .isEqualTo(SAVED);
  }

  @Test
  void aSaveThatWasLetInBeforeAnEraseIsRefusedAfterIt() throws SQLException {
    Player owner = player("owner", true);
    schema.execute("update players set name = '', name_key = null where id = 'owner'");

    assertThat(create(owner, 0, HOME)).isEqualTo("bad-token");
  }

  @Test
  void anExportJoinsTheSlicesOfALongStudyExactly() throws SQLException, IOException {
    Player owner = player("owner", true);
    List<String> texts = List.of("\"흑\\\n😀".repeat(50_000), "x".repeat(100_000), "short");
    texts.forEach(text -> store.create("s" + made++, owner, "Name", new Draft(text, HOME)).join());

    JsonNode export =
        new ObjectMapper()
            .readTree(Json.bytes(database.scan(sql -> store.export(sql, "owner")).join()));

    assertThat(export.findValuesAsText("sgf")).isEqualTo(texts);
    assertThat(export.at("/studies/0/owner/id").asText()).isEqualTo("owner");
  }

  private StudyStore storeOf(int siteMib) {
    StudySpace space = new StudySpace(new RateLimiter("on", clock), clock, Optional.of(siteMib));
    return new StudyStore(database, new PlayerWrites(database, clock), space, clock);
  }

  private Player player(String id, boolean account) throws SQLException {
    schema.execute(
        "insert into players (id, name, name_key) values ('%1$s', '%1$s', %2$s)"
            .formatted(id, account ? "'" + id + "'" : "null"));
    return new Player(id, id, account ? id : null, false);
  }

  private String create(Player owner, int mib, String address) {
    return outcome(store.create("s" + made++, owner, "Name", draft(mib, address)));
  }

  private static Draft draft(int mib, String address) {
    return new Draft("흑".repeat((mib << 20) / 3), address);
  }

  private static String outcome(CompletableFuture<?> save) {
    return save.handle((study, failure) -> failure == null ? SAVED : Refused.of(failure).code())
        .join();
  }
}
