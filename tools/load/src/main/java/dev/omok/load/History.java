package dev.omok.load;

import java.util.List;
import java.util.Locale;

/** The SQL that gives a database a past. The rows are as the server leaves them. */
final class History {
  /** A finished game with a line of chat for every ten games of the history. */
  static final String TALKATIVE = "talkedUp";

  private static final long NEVER = Long.MAX_VALUE;

  private History() {}

  /** Six in ten are the player's finished games; the rest are invitations and idle games. */
  static List<String> of(String player, int games) {
    String me = "'" + player + "'";
    return List.of(
        "insert into players (id, name) values ('other', 'Other')",
        games(games * 3 / 10, "'b' || i", true, "over", me + ", 'other'", "null, i, 0"),
        games(games * 3 / 10, "'w' || i", true, "over", "'other', " + me, "null, i, 0"),
        games(games / 5, "'p' || i", false, "waiting", "'other', null", NEVER + ", null, " + NEVER),
        games(
            games / 5,
            "'i' || i",
            true,
            "playing",
            "'other', 'computer-1'",
            "null, null, " + NEVER),
        games(30, "'c' || i", true, "waiting", "'other', null", NEVER + ", null, " + NEVER),
        games(30, "'l' || i", true, "playing", "'other', 'computer-1'", NEVER + ", null, 0"),
        games(1, "'" + TALKATIVE + "'", false, "over", me + ", null", "null, i, 0"),
        """
        insert into events (game_id, version, event) values
          ('%1$s', 1, '{"type":"created","at":0,"seat":"black","rule":"standard","size":15,"opening":"free","player":"%2$s","expiresAt":0}'),
          ('%1$s', 2, '{"type":"ended","at":0,"winner":null,"reason":"expired"}')
        """
            .formatted(TALKATIVE, player),
        numbers(games / 10)
            + "insert into chat (game_id, id, room, player_id, line, said_at)"
            + " select '%s', i, 'watchers', 'other', 'hello', i from n".formatted(TALKATIVE));
  }

  /** As many slow games again, all being played and none of them due. */
  static List<String> slowGames(int games) {
    return List.of(
        games(
            games,
            "'s' || i",
            true,
            "playing",
            "'other', 'computer-1'",
            NEVER + ", null, " + NEVER),
        "update games set days_per_move = 3, remind_at = wake_at where id like 's%'");
  }

  private static String games(
      int count, String id, boolean listed, String status, String seats, String times) {
    return numbers(count)
        + """
        insert into games (id, listed, status, black_id, white_id, wake_at, over_at, rests_until,
          rule, size, opening, created_at, updated_at, version, plies)
        select %s, %s, '%s', %s, %s, 'standard', 15, 'free', i, i, 2, 0 from n
        """
            .formatted(id, listed, status, seats, times);
  }

  private static String numbers(int count) {
    return String.format(
        Locale.ROOT,
        "with recursive n(i) as (select 1 union all select i + 1 from n where i < %d) ",
        count);
  }
}
