package dev.omok.core.format;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When, where and how a game was played. Each member is the record's own text, or null where
 * unknown.
 *
 * @param date as SGF writes it, such as "2024-05-01", unless the record has another form
 * @param note a remark on the whole game, such as how it ended
 * @param opening how the game began, such as "Swap2"
 */
public record GameInfo(
    @Nullable String date,
    @Nullable String event,
    @Nullable String round,
    @Nullable String place,
    @Nullable String note,
    @Nullable String opening) {
  public static final GameInfo UNKNOWN = new GameInfo(null, null, null, null, null, null);

  public GameInfo {
    date = Names.tidy(date);
    event = Names.tidy(event);
    round = Names.tidy(round);
    place = Names.tidy(place);
    note = note == null || note.isBlank() ? null : note.strip();
    opening = Names.tidy(opening);
  }

  public GameInfo withOpening(@Nullable String opening) {
    return new GameInfo(date, event, round, place, note, opening);
  }

  /** Says how long the named opening was, since Swap2 may end after three stones or after five. */
  public GameInfo withOpeningStones(int stones) {
    return opening == null ? this : withOpening(OpeningNames.endedAt(opening, stones));
  }

  /** How many of the first stones an opening rule governed, or a match's manager placed. */
  public int openingStones() {
    return opening == null ? 0 : OpeningNames.stones(opening);
  }

  /** Whether a manager placed the first stones, as it does in a match between programs. */
  public boolean hasSetOpening() {
    return opening != null && OpeningNames.isSet(opening);
  }

  String text() {
    return Stream.of(date, event, round, place, note, opening)
        .filter(Objects::nonNull)
        .collect(Collectors.joining());
  }

  /** "2024.05.01" as SGF writes it. PGN has question marks for the parts that it does not know. */
  static String isoDate(String date) {
    return date.replaceFirst("^(\\d{4})[./](\\d\\d)[./](\\d\\d)", "$1-$2-$3")
        .replaceFirst("^(\\d{4})\\.(\\d\\d)\\.\\?\\?$", "$1-$2")
        .replaceFirst("^(\\d{4})\\.\\?\\?\\.\\?\\?$|^\\?{4}[.?]*+$", "$1");
  }
}
