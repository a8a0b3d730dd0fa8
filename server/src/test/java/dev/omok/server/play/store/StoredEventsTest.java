package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Event;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The texts here are what versions have stored, so they never change. */
class StoredEventsTest {
  @Test
  void termsFromBeforeTheyNamedTheirOffersKeepTheirMeaning() throws SQLException {
    String created =
        "{'type':'created','at':1,'rule':'renju','size':15,'opening':'free','seat':'black','player':'p','expiresAt':2";

    assertThat(((Event.Created) read(created + "}")).terms()).isEqualTo(Terms.CASUAL);
    assertThat(((Event.Created) read(created + ",'rated':true}")).terms())
        .isEqualTo(new Terms(true));
  }

  @Test
  void aTournamentGameWithARenjuOpeningReadsAsItWasStored() throws SQLException {
    Terms terms = new Terms(true).inTournament("cup").withPasses(true).withFirstMove(60, true);
    Event created =
        new Event.Created(
            1,
            new Settings(Rule.RENJU, 15, Opening.TARAGUCHI_10, TimeControl.NONE),
            Color.BLACK,
            "p",
            2,
            terms);

    assertThat(read(StoredEvents.write(created))).isEqualTo(created);
    assertThat(
            read(
                "{'type':'created','at':1,'rule':'renju','size':15,'opening':'taraguchi10','seat':'black','player':'p','expiresAt':2,"
                    + "'rated':true,'tournament':'cup','offers':['draw'],'passes':true,'firstMoveSeconds':60,'forfeits':true}"))
        .isEqualTo(created);
    assertThat(read("{'type':'offered-fifths','at':3,'seat':'black','points':[{'row':7,'col':9}]}"))
        .isEqualTo(new Event.OfferedFifths(3, Color.BLACK, List.of(new Point(7, 9))));
    assertThat(read("{'type':'declared','at':3,'seat':'white','count':4}"))
        .isEqualTo(new Event.Declared(3, Color.WHITE, 4));
    assertThat(read("{'type':'passed','at':3,'lagMs':9}")).isEqualTo(new Event.Passed(3, 9));
  }

  @Test
  void aTimeControlIsKnownByItsMembers() throws SQLException {
    String game = "{\"rule\":\"renju\",\"size\":15,\"opening\":\"free\"";
    Map<String, TimeControl> clocks =
        Map.of(
            "}", TimeControl.NONE,
            ",\"initialSeconds\":60,\"incrementSeconds\":2}", new TimeControl.Fischer(60, 2),
            ",\"daysPerMove\":3}", new TimeControl.Days(3));
    for (Map.Entry<String, TimeControl> clock : clocks.entrySet()) {
      Settings settings = new Settings(Rule.RENJU, 15, Opening.FREE, clock.getValue());
      assertThat(StoredEvents.writeSettings(settings)).isEqualTo(game + clock.getKey());
      assertThat(StoredEvents.readSettings(game + clock.getKey())).isEqualTo(settings);
    }
    assertThat(read("{'type':'took-days-off','at':3,'seat':'white','until':9}"))
        .isEqualTo(new Event.TookDaysOff(3, Color.WHITE, 9));
  }

  private static Event read(String text) throws SQLException {
    return StoredEvents.read(text.replace('\'', '"'));
  }
}
