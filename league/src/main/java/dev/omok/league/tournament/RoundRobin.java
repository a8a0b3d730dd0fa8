package dev.omok.league.tournament;

import dev.omok.league.matching.CheapestMatching;
import dev.omok.league.matching.Cost;
import dev.omok.league.matching.Edge;
import dev.omok.league.matching.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Everyone meets everyone, and a round without an opponent scores nothing. It follows the circle
 * schedule. Those whose scheduled game cannot be played, since someone left or came late, are
 * matched among themselves, and it goes on until all who are present have met.
 *
 * @param cycles how often each two meet; their seats are reversed each time
 */
public record RoundRobin(int cycles) implements PairingSystem {
  /** The games grow with the square of the players. */
  private static final int MAX_PLAYERS = 40;

  private static final Comparator<Placing> BEST_FIRST =
      Comparator.comparing((Placing row) -> !row.annulled())
          .thenComparingDouble(Placing::score)
          .thenComparingDouble(Placing::berger)
          .reversed();

  @Override
  public int maxPlayers() {
    return MAX_PLAYERS;
  }

  @Override
  public int rounds(Crosstable table) {
    List<String> present = table.present();
    int[] owed = present.stream().mapToInt(player -> owed(player, present, table)).toArray();
    int games = IntStream.of(owed).sum() / 2;
    if (games == 0) {
      return table.rounds();
    }
    int boards = present.size() / 2;
    int busiest = IntStream.of(owed).max().orElseThrow();
    return table.rounds() + Math.max(busiest, (games + boards - 1) / boards);
  }

  /** A player who is left alone waits for the others, unless they have met them all. */
  @Override
  public boolean isComplete(Crosstable table) {
    List<String> needed = table.present().size() < 2 ? table.players() : table.present();
    return table.rounds() > 0
        && needed.stream().allMatch(player -> owed(player, needed, table) == 0);
  }

  /** A forfeit counts as a game. */
  @Override
  public boolean mayMeet(String one, String other, Crosstable table) {
    return table.between(one, other).size() < cycles;
  }

  @Override
  public boolean scoresByes() {
    return false;
  }

  @Override
  public Optional<List<Pairing>> pair(Crosstable table, List<Encounter> fixed) {
    List<String> idle = new ArrayList<>(NextRound.unplaced(table, fixed));
    List<Pairing> round = new ArrayList<>();
    // Those who have left keep their places, so that the schedule stays the same.
    for (Pairing game : CircleSchedule.games(table.players(), table.rounds() + 1)) {
      List<String> both = game.players();
      if (idle.containsAll(both) && mayMeet(both.get(0), both.get(1), table)) {
        round.add(returnGame(both.get(0), both.get(1), table).orElse(game));
        idle.removeAll(both);
      }
    }
    for (Pairing game : matched(List.copyOf(idle), table)) {
      round.add(game);
      idle.removeAll(game.players());
    }
    idle.forEach(player -> round.add(Pairing.bye(player)));
    return Optional.of(round);
  }

  @Override
  public List<Placing> standings(Crosstable table) {
    List<String> counted =
        table.players().stream().filter(player -> !leftEarly(player, table)).toList();
    Map<String, Double> scores = new HashMap<>();
    for (String player : counted) {
      scores.put(player, counted.stream().mapToDouble(other -> points(player, other, table)).sum());
    }
    List<Placing> rows = new ArrayList<>();
    for (String player : table.players()) {
      boolean annulled = !counted.contains(player);
      double buchholz = 0;
      double berger = 0;
      for (String other : annulled ? List.<String>of() : others(player, counted)) {
        double theirs = scores.getOrDefault(other, 0.0);
        buchholz += theirs * table.between(player, other).size();
        berger += theirs * points(player, other, table);
      }
      rows.add(
          new Placing(0, player, scores.getOrDefault(player, 0.0), buchholz, berger, annulled));
    }
    return Placing.ranked(rows, BEST_FIRST);
  }

  /** What one player has against another, who forfeits their remaining games by leaving first. */
  private double points(String player, String other, Crosstable table) {
    if (player.equals(other)) {
      return 0;
    }
    List<Encounter> games = table.between(player, other);
    boolean walkover = table.outstayed(player, other);
    return games.stream().mapToDouble(game -> game.pointsOf(player)).sum()
        + (walkover ? cycles - games.size() : 0);
  }

  /** FIDE's competition rule 6.6: with games to go, and having played under half of them all. */
  private boolean leftEarly(String player, Crosstable table) {
    long played = table.of(player).stream().filter(Encounter::isPlayed).count();
    List<String> stayed =
        table.players().stream().filter(other -> !table.outstayed(player, other)).toList();
    return !table.present().contains(player)
        && owed(player, stayed, table) > 0
        && 2 * played < (long) cycles * (table.players().size() - 1);
  }

  /** How many games a player has yet to be given against these. */
  private int owed(String player, List<String> against, Crosstable table) {
    return others(player, against).stream()
        .mapToInt(other -> Math.max(0, cycles - table.between(player, other).size()))
        .sum();
  }

  /** As many games as can be, and first for those who are owed the most. */
  private List<Pairing> matched(List<String> players, Crosstable table) {
    int count = players.size();
    int[] owed =
        players.stream().mapToInt(player -> owed(player, table.present(), table)).toArray();
    // Any two can be matched, but those who may not meet stay idle, as does an odd one out.
    Cost idle =
        (low, high) -> high < count && mayMeet(players.get(low), players.get(high), table) ? 0 : 1;
    Cost delayed =
        (low, high) -> idle.of(low, high) * (owed[low] + (high < count ? owed[high] : 0));
    Graph everyone = Graph.of(count + count % 2, (low, high) -> true);
    List<Pairing> games = new ArrayList<>();
    for (Edge edge : CheapestMatching.of(everyone, List.of(idle, delayed)).orElseThrow()) {
      if (idle.of(edge.low(), edge.high()) == 0) {
        games.add(seated(players.get(edge.low()), players.get(edge.high()), table));
      }
    }
    return games;
  }

  private static Pairing seated(String one, String other, Crosstable table) {
    boolean oneBegins = SeatHistory.of(one, table).claim() >= SeatHistory.of(other, table).claim();
    return returnGame(one, other, table)
        .orElse(oneBegins ? new Pairing(one, other) : new Pairing(other, one));
  }

  /** Their last game with the seats reversed, if they have met. */
  private static Optional<Pairing> returnGame(String one, String other, Crosstable table) {
    return table.between(one, other).stream()
        .reduce((earlier, later) -> later)
        .map(last -> last.pairing().first().equals(one))
        .map(oneBegan -> oneBegan ? new Pairing(other, one) : new Pairing(one, other));
  }

  private static List<String> others(String player, List<String> players) {
    return players.stream().filter(other -> !other.equals(player)).toList();
  }
}
