package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The Swiss rules, by trying every way to seat the players. */
final class SlowSwiss {
  private final Club club;
  private final int roundsLeft;

  /** The games that were played and the byes that were given. */
  private final Set<Set<String>> used = new HashSet<>();

  SlowSwiss(Club club, int planned) {
    this.club = club;
    roundsLeft = planned - club.rounds;
    club.encounters.stream()
        .filter(each -> !each.isForfeit())
        .forEach(each -> used.add(Set.copyOf(each.pairing().players())));
  }

  /** What the best round costs. */
  Optional<List<Long>> best() {
    if (club.present.size() < 2) {
      return Optional.empty();
    }
    List<long[]> costs = new ArrayList<>();
    anyRound(club.present, List.of(), true, round -> !costs.add(costs(round, true)));
    return costs.stream().min(Arrays::compare).map(SlowSwiss::boxed);
  }

  List<Long> cost(List<Pairing> round) {
    return boxed(costs(round, false));
  }

  /** Rounds lost, earlier byes, a forfeit won, the bye's score, seats, and gaps in score. */
  private long[] costs(List<Pairing> round, boolean maySwapSeats) {
    long[] costs = new long[6];
    int possible = round.stream().anyMatch(this::isUsed) ? 0 : roundsLeft;
    while (possible > 0 && !leaves(round, possible - 1)) {
      possible--;
    }
    costs[0] = (long) roundsLeft - possible;
    for (Pairing pairing : round) {
      String first = pairing.first();
      String second = pairing.second();
      if (second == null) {
        costs[1] = of(first).filter(each -> each.pairing().isBye()).count();
        costs[2] = of(first).anyMatch(each -> each.isForfeit() && each.pointsOf(first) > 0) ? 1 : 0;
        costs[3] = halfPoints(first);
      } else {
        int asSeated = breaches(first, second);
        costs[4] += maySwapSeats ? Math.min(asSeated, breaches(second, first)) : asSeated;
        long gap = halfPoints(first) - halfPoints(second);
        costs[5] += gap * gap;
      }
    }
    return costs;
  }

  private boolean leaves(List<Pairing> round, int further) {
    round.forEach(pairing -> used.add(Set.copyOf(pairing.players())));
    boolean possible =
        further == 0 || anyRound(club.present, List.of(), false, next -> leaves(next, further - 1));
    round.forEach(pairing -> used.remove(Set.copyOf(pairing.players())));
    return possible;
  }

  private boolean anyRound(
      List<String> left, List<Pairing> begun, boolean secondByes, Predicate<List<Pairing>> found) {
    if (left.isEmpty()) {
      return found.test(begun);
    }
    String one = left.get(0);
    List<Pairing> options =
        new ArrayList<>(left.size() % 2 == 1 ? List.of(Pairing.bye(one)) : List.of());
    left.stream().skip(1).forEach(other -> options.add(new Pairing(one, other)));
    return options.stream()
        .filter(option -> !isUsed(option) || (secondByes && option.isBye()))
        .anyMatch(
            option ->
                anyRound(
                    left.stream().filter(player -> !option.players().contains(player)).toList(),
                    Stream.concat(begun.stream(), Stream.of(option)).toList(),
                    secondByes,
                    found));
  }

  private boolean isUsed(Pairing pairing) {
    return used.contains(Set.copyOf(pairing.players()));
  }

  private int breaches(String first, String second) {
    return (breaks(club.seats(first), "F") ? 1 : 0) + (breaks(club.seats(second), "S") ? 1 : 0);
  }

  static boolean breaks(String seats, String next) {
    int others = seats.replace(next, "").length();
    return seats.endsWith(next + next) || seats.length() - others + 1 - others >= 3;
  }

  private long halfPoints(String player) {
    return (long) of(player).mapToDouble(each -> 2 * each.pointsOf(player)).sum();
  }

  private Stream<Encounter> of(String player) {
    return club.encounters.stream().filter(each -> each.pairing().players().contains(player));
  }

  private static List<Long> boxed(long[] costs) {
    return Arrays.stream(costs).boxed().toList();
  }
}
