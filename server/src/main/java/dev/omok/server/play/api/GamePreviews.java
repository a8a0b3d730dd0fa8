package dev.omok.server.play.api;

import dev.omok.core.board.Color;
import dev.omok.core.format.GameRecord;
import dev.omok.core.game.Game;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.server.picture.Sequence;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.play.GameWords;
import dev.omok.server.play.live.GameView;
import dev.omok.server.play.live.Room;
import dev.omok.server.play.live.Rooms;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Previews of invitations and games. A look that names nobody takes no seat and counts no arrival.
 */
@Singleton
final class GamePreviews implements Previewer {
  private final Rooms rooms;

  GamePreviews(Rooms rooms) {
    this.rooms = rooms;
  }

  @Override
  public Set<String> pages() {
    return Set.of("game", "review", "analysis");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    if (link.page().equals("game")) {
      return Optional.of(preview(look(link.id()), link));
    }
    return link.parameter("game")
        .filter(id -> link.parameter("study").isEmpty())
        .map(this::look)
        .filter(view -> view.game().status() == Status.OVER)
        .map(view -> preview(view, link));
  }

  private GameView look(String id) {
    return rooms.in(id, Room::look).join();
  }

  private static Preview preview(GameView view, Link link) {
    Game game = view.game();
    Settings settings = game.settings();
    Texts texts = link.texts();
    String terms = GameWords.terms(settings, game.terms().rated(), texts);
    String picture =
        Sequence.of(GameRecord.of(settings.size(), settings.rule(), game.moves()))
            .upTo(link.ply().orElse(null))
            .cardPath();
    if (game.status() == Status.WAITING) {
      return new Preview(invitation(view, texts), terms, picture);
    }
    String title = seat(view, Color.BLACK, texts) + " – " + seat(view, Color.WHITE, texts);
    String standing =
        game.result()
            .map(result -> GameWords.result(result, texts))
            .orElse(texts.get("preview.playing"));
    return new Preview(title, Preview.facts(standing, terms), picture);
  }

  private static String invitation(GameView view, Texts texts) {
    Color taken = view.player(Color.BLACK).isPresent() ? Color.BLACK : Color.WHITE;
    String host = seat(view, taken, texts);
    return Optional.ofNullable(view.invited())
        .map(view.players()::get)
        .map(
            guest ->
                texts.get(
                    "preview.challenge",
                    Map.of("name", host, "opponent", GameWords.name(guest, texts))))
        .orElseGet(() -> texts.get("preview.invitation", Map.of("name", host)));
  }

  private static String seat(GameView view, Color seat, Texts texts) {
    return view.player(seat)
        .map(player -> GameWords.name(player, texts))
        .orElse(texts.get("seat.free"));
  }
}
