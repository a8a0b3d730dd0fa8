package dev.omok.server.learn;

import dev.omok.server.platform.refusal.Refused;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Days in a row, by the player's own calendar. Both ends are included, and are ISO dates. */
record DayRun(String first, String last) {
  DayRun {
    if (date(first).isAfter(date(last))) {
      throw Refused.wrong("days", "runs whose first day is not after their last");
    }
  }

  /** The same days in as few runs as can be, oldest first. */
  static List<DayRun> joined(Stream<DayRun> runs) {
    List<DayRun> joined = new ArrayList<>();
    for (DayRun run : runs.sorted(Comparator.comparing(each -> date(each.first))).toList()) {
      int end = joined.size() - 1;
      if (end < 0 || date(run.first).isAfter(date(joined.get(end).last).plusDays(1))) {
        joined.add(run);
      } else if (date(run.last).isAfter(date(joined.get(end).last))) {
        joined.set(end, new DayRun(joined.get(end).first, run.last));
      }
    }
    return joined;
  }

  /** The part up to a day, if there is any. */
  Stream<DayRun> until(LocalDate day) {
    return date(first).isAfter(day)
        ? Stream.empty()
        : Stream.of(date(last).isAfter(day) ? new DayRun(first, day.toString()) : this);
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw Refused.wrong("days", "runs of dates such as 2026-03-07");
    }
  }
}
