package dev.omok.server.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The standings for a spreadsheet. */
final class StandingsCsv {
  /** Without it, Excel reads UTF-8 in the system's own charset. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * Where a spreadsheet would see a formula, a number or a date begin. Some split cells at
   * semicolons, even in quotes.
   */
  private static final Pattern NOT_TEXT = Pattern.compile("^(?=\\P{L})|(?<=;)(?=[\\s\"]*[-=+@])");

  private StandingsCsv() {}

  static byte[] write(List<TournamentJson.StandingsRow> standings) {
    StringBuilder csv =
        new StringBuilder(BYTE_ORDER_MARK + "rank,name,score,buchholz,berger,state\r\n");
    Map<String, Long> namesakes =
        standings.stream().collect(Collectors.groupingBy(StandingsCsv::key, Collectors.counting()));
    for (TournamentJson.StandingsRow row : standings) {
      String number = namesakes.getOrDefault(key(row), 0L) > 1 ? " #" + row.number() : "";
      csv.append(
              String.join(
                  ",",
                  String.valueOf(row.rank()),
                  text(row.player().name() + number),
                  number(row.score()),
                  number(row.tiebreaks().buchholz()),
                  number(row.tiebreaks().berger()),
                  row.state().id()))
          .append("\r\n");
    }
    return csv.toString().getBytes(UTF_8);
  }

  private static String key(TournamentJson.StandingsRow row) {
    return row.player().name().toLowerCase(Locale.ROOT);
  }

  private static String text(String name) {
    return '"' + NOT_TEXT.matcher(name).replaceAll("'").replace("\"", "\"\"") + '"';
  }

  private static String number(double points) {
    return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
  }
}
