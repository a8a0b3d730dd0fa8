package dev.omok.server.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Games;
import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RatingsIT extends OnBothDatabases {
  private static final String RATED =
      "{'rated':true,'rule':'renju','clock':{'initialSeconds':600}}";
  private static final String RESIGN = "{'type':'resign'}";

  @Test
  void aRatedGameCountsOnceForBothAndShowsOnTheProfile() {
    Person black = api.account("winner");
    Person white = otherNode.account("loser");
    black.act(black.play(white, "{}"), RESIGN);
    black.act(black.play(white, RATED), "{'type':'abort'}");
    String game = Games.begun(black.play(white, RATED), black, white);
    black
        .act(game, "{'type':'offer','kind':'takeback'}")
        .statusCode(409)
        .body("code", equalTo("not-allowed"));
    black
        .get("/games/" + game + "/ratings")
        .body("black.rating", equalTo(1500), "black.change", nullValue());

    white.act(game, RESIGN).statusCode(200);

    int gain = black.get("/games/" + game + "/ratings").extract().path("black.change");
    assertThat(gain).isBetween(240, 250);
    white.get("/games/" + game + "/ratings").body("white.change", equalTo(-gain));
    white
        .get("/users/WINNER")
        .rootPath("ratings.renju")
        .body("rating", equalTo(1500 + gain), "games", equalTo(1), "provisional", equalTo(true))
        .body("results.black.wins", equalTo(1));
  }

  @Test
  void aGameInWhichOneSideNeverMovedDoesNotCount() {
    Person black = api.account("booster");
    Person white = otherNode.account("second");
    white.act(black.play(white, RATED), RESIGN).statusCode(200);
    String game = black.play(white, RATED);
    black.act(game, Person.move(1, 8, 8));
    white.act(game, RESIGN).statusCode(200);

    black.get("/users/booster").body("ratings.renju", nullValue());
    black.get("/games/" + game + "/ratings").body("black.change", nullValue());
  }

  @Test
  void winsOverOneOpponentSoonCountForNothingWhileAnotherStillCounts() {
    Person winner = api.account("farmer");
    Person loser = otherNode.account("field");

    List<Integer> gains = IntStream.range(0, 16).mapToObj(i -> beat(winner, loser)).toList();

    assertThat(gains.subList(0, 6)).isSortedAccordingTo((a, b) -> b - a).doesNotHaveDuplicates();
    assertThat(gains.subList(14, 16)).containsOnly(0);
    assertThat(beat(winner, api.account("stranger"))).isGreaterThan(30);
  }

  @Test
  void theLeaderboardTakesAnEstablishedRatingAgainstFivePeopleAndTheProfileSaysWhatIsMissing() {
    Person person = api.account("regular");
    Person bot = api.bot("program");
    beat(person, bot);
    person
        .get("/users/regular")
        .body("ratings.renju.unranked", contains("provisional", "few-opponents"));
    for (int round = 0; round < 10; round++) {
      beat(bot, person);
      beat(person, bot);
    }
    IntStream.range(0, 4).forEach(i -> beat(person, api.account("rival" + i)));
    person.get("/users/program").body("ratings.renju.unranked", contains("bot"));
    person
        .get("/users/regular")
        .body("ratings.renju.unranked", contains("few-opponents"))
        .body("ratings.renju.opponents", equalTo(4));
    person.get("/leaderboards/renju").body("players", empty());

    beat(person, api.account("fifth"));

    person.get("/users/regular").body("ratings.renju.unranked", empty());
    person.get("/leaderboards/renju").body("players.player.username", contains("regular"));
    ban(person, "abuse");
    bot.get("/leaderboards/renju").body("players.player.username", not(hasItem("regular")));
  }

  @Test
  void aBanForCheatingReturnsTheVictimsLossesOnceAndNoOtherBanDoes() {
    Person cheater = api.account("cheater");
    Person victim = otherNode.account("victim");
    Person lucky = api.account("lucky");
    beat(cheater, victim);
    beat(cheater, victim);
    int won = beat(lucky, cheater);
    int low = rating("victim");
    ban(cheater, "abuse");
    assertThat(rating("victim")).isEqualTo(low).isLessThan(1250);

    ban(cheater, "cheating");
    ban(cheater, "cheating");

    victim
        .get("/users/victim")
        .rootPath("ratings.renju")
        .body("rating", equalTo(1500), "refund.points", equalTo(1500 - low))
        .body("history[-1].rating", equalTo(1500));
    assertThat(rating("lucky")).isEqualTo(1500 + won);
  }

  @Test
  void aLossThatLaterGamesHaveMadeUpForIsNotReturnedWhole() {
    Person cheater = api.account("accomplice");
    Person victim = api.account("schemer");
    beat(cheater, victim);
    beat(victim, api.account("honest"));
    int recovered = rating("schemer");
    assertThat(recovered).isGreaterThan(1500);

    ban(cheater, "cheating");

    assertThat(rating("schemer")).isEqualTo(recovered + 30);
  }

  /** Gives the winner's gain. */
  private static int beat(Person winner, Person loser) {
    String game = Games.begun(winner.play(loser, RATED), winner, loser);
    loser.act(game, RESIGN).statusCode(200);
    return winner.get("/games/" + game + "/ratings").extract().path("black.change");
  }

  private static int rating(String username) {
    return api.request().get("/api/v1/users/" + username).path("ratings.renju.rating");
  }

  private static void ban(Person player, String cause) {
    api.operator()
        .post(
            "/admin/players/" + player.id() + "/actions", "{'type':'ban','cause':'" + cause + "'}")
        .statusCode(200);
  }
}
