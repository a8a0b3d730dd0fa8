package dev.omok.league.tournament;

import static dev.omok.league.tournament.SeatHistory.FIRST;
import static dev.omok.league.tournament.SeatHistory.SECOND;

import dev.omok.league.matching.Cost;
import dev.omok.league.matching.Edge;
import java.util.List;

/**
 * What makes one Swiss round better than another. Each cost is that of a game between the players
 * at two places in the ranking, or of a bye, which has the place after the last.
 */
final class SwissCriteria {
  private final List<SwissPlayer> players;
  private final int bye;

  /** For each place, the first and the last of its score group. */
  private final int[] top;

  private final int[] bottom;

  SwissCriteria(List<SwissPlayer> players) {
    this.players = players;
    bye = players.size();
    top = new int[bye];
    bottom = new int[bye];
    for (int place = 0; place < bye; place++) {
      top[place] = place > 0 && gap(place - 1, place) == 0 ? top[place - 1] : place;
    }
    for (int place = bye - 1; place >= 0; place--) {
      bottom[place] = place + 1 < bye && gap(place, place + 1) == 0 ? bottom[place + 1] : place;
    }
  }

  /** The weightiest first. */
  List<Cost> all() {
    return List.of(
        (upper, lower) -> lower == bye ? unfitnessForBye(players.get(upper)) : 0,
        ofGames((upper, lower) -> forbiddenSeats(upper, lower, seatOfUpper(upper, lower))),
        ofGames((upper, lower) -> gap(upper, lower) * gap(upper, lower)),
        ofGames(this::seatsOutOfTurn),
        ofGames((upper, lower) -> areInOneHalf(upper, lower) ? 1 : 0),
        this::distanceFromHalves);
  }

  Pairing seated(Edge edge) {
    String upper = players.get(edge.low()).id();
    if (edge.high() == bye) {
      return Pairing.bye(upper);
    }
    String lower = players.get(edge.high()).id();
    return seatOfUpper(edge.low(), edge.high()) == FIRST
        ? new Pairing(upper, lower)
        : new Pairing(lower, upper);
  }

  private Cost ofGames(Cost cost) {
    return (upper, lower) -> lower == bye ? 0 : cost.of(upper, lower);
  }

  /** An earlier bye weighs most, then a win by forfeit, and then the score. */
  private int unfitnessForBye(SwissPlayer player) {
    int anyScore = players.get(0).halfPoints() + 1;
    return (2 * player.byes() + (player.wonByForfeit() ? 1 : 0)) * anyScore + player.halfPoints();
  }

  private int gap(int upper, int lower) {
    return players.get(upper).halfPoints() - players.get(lower).halfPoints();
  }

  private int forbiddenSeats(int upper, int lower, int seat) {
    return (seats(upper).forbids(seat) ? 1 : 0) + (seats(lower).forbids(-seat) ? 1 : 0);
  }

  private int seatsOutOfTurn(int upper, int lower) {
    int seat = seatOfUpper(upper, lower);
    return (seats(upper).dislikes(seat) ? 1 : 0) + (seats(lower).dislikes(-seat) ? 1 : 0);
  }

  /** The stronger claim is met, or else the upper player's. Without any, the boards alternate. */
  private int seatOfUpper(int upper, int lower) {
    int safer = forbiddenSeats(upper, lower, SECOND) - forbiddenSeats(upper, lower, FIRST);
    if (safer != 0) {
      return Integer.signum(safer);
    }
    int claim = seats(upper).claim();
    if (claim != seats(lower).claim()) {
      return Integer.signum(claim - seats(lower).claim());
    }
    return claim > 0 || (claim == 0 && upper % 2 == 0) ? FIRST : SECOND;
  }

  /** The middle player of an odd score group is in neither half. */
  private boolean areInOneHalf(int upper, int lower) {
    int twiceMiddle = top[upper] + bottom[upper];
    return lower <= bottom[upper] && (2 * lower < twiceMiddle || 2 * upper > twiceMiddle);
  }

  /**
   * In a score group, opponents should be half of the group apart. Whoever leaves a group
   * downwards, or takes the bye, should be its last, and should meet the first of the other.
   */
  private int distanceFromHalves(int upper, int lower) {
    if (lower <= bottom[upper]) {
      return square(lower - upper - (bottom[upper] - top[upper] + 1) / 2);
    }
    return square(bottom[upper] - upper) + (lower == bye ? 0 : square(lower - top[lower]));
  }

  private SeatHistory seats(int place) {
    return players.get(place).seats();
  }

  private static int square(int number) {
    return number * number;
  }
}
