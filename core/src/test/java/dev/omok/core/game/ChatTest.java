package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChatTest {
  private final Table table = Table.untimed(Opening.FREE);

  @Test
  void playersAndWatchersDoNotHearEachOther() {
    assertThat(Chat.PLAYERS.reaches(table.game, OPENER, GUEST)).isTrue();
    assertThat(Chat.PLAYERS.reaches(table.game, OPENER, "watcher")).isFalse();
    assertThat(Chat.WATCHERS.reaches(table.game, "watcher", OPENER)).isFalse();
    assertThat(Chat.WATCHERS.reaches(table.game, "watcher", null)).isTrue();
  }

  @Test
  void aPlayerWhoMutesHearsOnlyThemselves() {
    table.does(GUEST, new Action.Mute(true));

    assertThat(Chat.PLAYERS.reaches(table.game, OPENER, GUEST)).isFalse();
    assertThat(Chat.PLAYERS.reaches(table.game, GUEST, GUEST)).isTrue();
    assertThat(Chat.PLAYERS.reaches(table.game, GUEST, OPENER)).isTrue();
  }

  @Test
  void textBecomesOnePrintableLineAndIsCountedInCharacters() {
    assertThat(Chat.oneLine(" 잘\r\n둡니다\0 <b>\ud800 ", 20)).contains("잘 둡니다 <b>");
    assertThat(Chat.oneLine("😀😀", 2)).contains("😀😀");
    assertThat(Chat.oneLine("abc", 2)).isEmpty();
    assertThat(Chat.oneLine(" \t", 2)).isEmpty();
  }

  @Test
  void textWithNothingToSeeIsNoText() {
    for (int blank : new int[] {0x200B, 0xFEFF, 0x3164, 0x115F, 0xFFA0, 0x2800, 0x2060, 0xFE0F}) {
      String unseen = Character.toString(blank);
      assertThat(Chat.oneLine(unseen + " " + unseen, 30)).isEmpty();
      assertThat(Chat.oneLine("오" + unseen, 30)).isPresent();
    }
  }
}
