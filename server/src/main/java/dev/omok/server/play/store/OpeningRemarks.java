package dev.omok.server.play.store;

import dev.omok.core.board.Named;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.Remark;
import dev.omok.core.game.Action;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.OpeningAction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the stones do not show of a game's opening, as comments and labels for its record. */
final class OpeningRemarks {
  private OpeningRemarks() {}

  /** Adds the opening rule's name, and where a choice of colour ended it. */
  static GameInfo addTo(GameInfo info, Game game) {
    Opening opening = game.settings().opening();
    GameInfo named = info.withOpening(opening == Opening.FREE ? null : capital(opening));
    return game.openingActions().stream()
        .filter(done -> done.action() instanceof Action.Choose choose && isColour(choose.choice()))
        .findFirst()
        .map(done -> named.withOpeningStones(done.ply()))
        .orElse(named);
  }

  private static boolean isColour(Choice choice) {
    return choice == Choice.BLACK || choice == Choice.WHITE;
  }

  static List<Remark> of(Game game) {
    List<Remark> remarks = new ArrayList<>();
    Opening opening = game.settings().opening();
    if (opening.isForRenju() || !game.openingActions().isEmpty()) {
      String name =
          game.renjuOpening()
              .map(known -> ", " + capital(known) + " (" + known.code() + ")")
              .orElse("");
      String opener =
          game.stones().stream()
              .findFirst()
              .flatMap(first -> game.seatOf(first.player()))
              .map(
                  seat ->
                      " The first stone was placed by the player who has "
                          + capital(seat)
                          + " in the end.")
              .orElse("");
      remarks.add(new Remark(0, "Opening: " + capital(opening) + name + "." + opener, List.of()));
    }
    game.openingActions().forEach(done -> remarks.add(remark(done, game.settings().size())));
    return remarks;
  }

  private static Remark remark(OpeningAction done, int size) {
    String who = capital(done.seat());
    if (done.action() instanceof Action.OfferFifths offer) {
      String points =
          offer.points().stream().map(point -> point.text(size)).collect(Collectors.joining(", "));
      return new Remark(done.ply(), who + " offers " + points + ".", offer.points());
    }
    String deed =
        done.action() instanceof Action.Declare declare
            ? "declares " + declare.count()
            : inWords(((Action.Choose) done.action()).choice());
    return new Remark(done.ply(), who + " " + deed + ".", List.of());
  }

  private static String inWords(Choice choice) {
    return switch (choice) {
      case BLACK, WHITE -> "chooses to play " + capital(choice);
      case PLACE_TWO -> "adds two stones";
      case SWAP -> "swaps";
      case STAY -> "stays";
      case OFFER_TEN -> "stays, to offer ten fifth moves";
    };
  }

  private static String capital(Named constant) {
    return constant.name().charAt(0) + constant.id().substring(1);
  }
}
