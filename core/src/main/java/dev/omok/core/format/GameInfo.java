package dev.omok.core.format;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When and where a game was played. Each member is the record's own text, or null where unknown.
 *
 * @param date as SGF writes it, such as "2024-05-01", unless the record has another form
 * @param note a remark on the whole game, such as how it ended
 */
public record GameInfo(
    @Nullable String date,
    @Nullable String event,
    @Nullable String round,
    @Nullable String place,
    @Nullable String note) {
  public static final GameInfo UNKNOWN = new GameInfo(null, null, null, null, null);

  public GameInfo {
    date = Names.tidy(date);
    event = Names.tidy(event);
    round = Names.tidy(round);
    place = Names.tidy(place);
    note = note == null || note.isBlank() ? null : note.strip();
  }

  String text() {
    return Stream.of(date, event, round, place, note)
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
