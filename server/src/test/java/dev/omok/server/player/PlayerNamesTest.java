package dev.omok.server.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "coco",
        "сосо",
        "오목왕",
        "ㅋㅋㅋ",
        "고수ㅎㅎ7",
        "น้ำใจ",
        "สมชาย",
        "ຄຳດີ",
        "हिन्दी",
        "தமிழ்",
        "Nguyễn",
        "五目ならべ",
        "ラーメン",
        "محمد",
        "Işık",
        "omok_왕-1",
        "Νίκος"
      })
  void aNameInALivingScriptIsStoredAsItWasTyped(String name) {
    assertThat(PlayerNames.username(name)).isEqualTo(name);
  }

  @Test
  void onlyWidthAndCompositionChange() {
    assertThat(PlayerNames.username(" Ｏｍｏｋ ")).isEqualTo("Omok");
    assertThat(PlayerNames.username(Normalizer.normalize("오목", Normalizer.Form.NFD)))
        .isEqualTo("오목");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        "a23456789012345678901",
        "_ab",
        "a b",
        "a.b",
        "cоco",
        "αb",
        "a\u200bb",
        "\u3164\u3164",
        "\u115f\u1160",
        "𝐛𝐨𝐥𝐝",
        "q\u0301\u0301b",
        "q\u0301\u0302\u0303\u0304",
        "\u0301ab",
        "1१",
        "ᚠᚢᚦ",
        "😀😀"
      })
  void whatHidesOrMixesIsRefused(String name) {
    assertThatThrownBy(() -> PlayerNames.username(name)).hasMessageContaining("A username has");
  }

  @ParameterizedTest
  @CsvSource({
    "coco, сосо",
    "coco, СОСО",
    "BOT, ВОТ",
    "bot, ВОТ",
    "lion, Iion",
    "Omok, 0mok",
    "modem, modern",
    "Straße, STRASSE",
    "Işık, IŞIK",
    "ㅋㅋㅋ, ᄏᄏᄏ"
  })
  void aNameThatPassesForAnAccountsIsTaken(String first, String second) {
    assertThat(mayFollow(first, second)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"coco, cocoa", "กิน, กัน", "कमल, कमाल", "Hoa, Hòa", "mila, mlia", "ㅋㅋ, ㅎㅎ", "민수, 민서"})
  void namesThatAReaderTellsApartAreBothFree(String first, String second) {
    assertThat(mayFollow(first, second)).isTrue();
  }

  @Test
  void accountsOfAnEarlierReleaseKeepTheirNamesAndCannotBeImitated() throws SQLException {
    Migrated schema = Migrated.sqlite(folder.resolve("omok.db"));
    schema.execute(
        "insert into players (id, name, name_key) values ('a', 'coco', 'coco'), ('b', 'сосо', 'сосо'), ('c', 'Νίκος', 'νίκος')");
    try (Database database = schema.open(new ManualClock())) {
      new HeldNames(database).holdOlderNames();

      assertThat(Stream.of("COCO", "сосо", "ΝΊΚΟΣ"))
          .map(
              name ->
                  database
                      .read(sql -> PlayerStore.byUsername(sql, name))
                      .join()
                      .orElseThrow()
                      .player()
                      .id())
          .containsExactly("a", "b", "c");
      assertThat(isFree(database, "c0c0")).isFalse();
    }
  }

  @Test
  void aNameThatWasTakenAwayIsFreeAfterAYearAndStillFindsItsAccount() {
    ManualClock wall = new ManualClock();
    try (Database database = Migrated.sqlite(folder.resolve("omok.db")).open(wall)) {
      Player rude = new Player("a", "rude", "rude", false);
      database
          .write(
              sql -> {
                HeldNames.takeAway(sql, PlayerStore.save(sql, rude), wall.millis());
                PlayerStore.saveName(sql, new Player("a", "polite", "polite", false), true);
                return rude;
              })
          .join();
      SessionStore sessions = new SessionStore(database, wall);
      Player guest = new Player("b", "Rude");
      var session = new SessionStore.NewSession("token", "", null);

      assertThatThrownBy(sessions.welcome(guest, session)::join).hasMessageContaining("taken");

      wall.advance(HeldNames.TAKEN_FOR.plusMillis(1));
      new SanctionStore(database, wall).forgetOld().join();

      assertThat(sessions.welcome(guest, session).join()).isEqualTo(guest);
      assertThat(database.read(sql -> PlayerStore.byKnownName(sql, "rude")).join())
          .map(found -> found.player().name())
          .contains("polite");
    }
  }

  private boolean mayFollow(String first, String second) {
    try (Database database = Migrated.sqlite(folder.resolve("omok.db")).open(new ManualClock())) {
      database.write(sql -> PlayerStore.save(sql, new Player("first", first, first, false))).join();
      return isFree(database, second);
    }
  }

  private static boolean isFree(Database database, String name) {
    return database
        .read(
            sql -> {
              try {
                HeldNames.checkFree(sql, new Player("new", name, name, false), 0);
                return true;
              } catch (Refused taken) {
                return false;
              }
            })
        .join();
  }
}
