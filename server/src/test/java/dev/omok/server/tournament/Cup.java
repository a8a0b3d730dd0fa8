package dev.omok.server.tournament;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.restassured.response.ValidatableResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A tournament as its organiser and its players reach it. */
public record Cup(String id, Person organiser, List<Person> players) {
  /** A new tournament that this many guests, named P1 and up, have entered. */
  public static Cup of(Person organiser, String plan, int players) {
    Cup cup =
        new Cup(
            organiser.post("/tournaments", plan).statusCode(201).extract().path("id"),
            organiser,
            new ArrayList<>());
    IntStream.range(0, players).forEach(i -> cup.enter());
    return cup;
  }

  public Cup on(Api node) {
    return new Cup(id, organiser.on(node), players);
  }

  public Person enter() {
    Person player = organiser.api().person("P" + (players.size() + 1));
    players.add(player);
    by(player, "join").statusCode(200);
    return player;
  }

  public ValidatableResponse by(Person player, String route) {
    return player.post("/tournaments/" + id + "/" + route, "");
  }

  public ValidatableResponse order(String method, String route, String json) {
    return organiser.send(method, "/tournaments/" + id + "/" + route, json);
  }

  /** Adds players at real boards, and gives their ids. */
  public List<String> add(String... names) {
    List<String> ids = new ArrayList<>();
    for (String name : names) {
      ids.add(
          order("POST", "players", "{'name':'" + name + "'}")
              .statusCode(200)
              .extract()
              .path("standings.max { it.number }.player.id"));
    }
    return ids;
  }

  public ValidatableResponse change(String json) {
    return organiser.send("PATCH", "/tournaments/" + id, json);
  }

  /**
   * @param result null clears it
   */
  public ValidatableResponse score(int round, int board, String result) {
    String value = result == null ? "null" : "'" + result + "'";
    return order(
        "PUT",
        "results",
        String.format(Locale.ROOT, "{'round':%d,'board':%d,'result':%s}", round, board, value));
  }

  public Cup start() {
    order("POST", "start", "").statusCode(200);
    return this;
  }

  public JsonNode read() {
    return organiser.get("/tournaments/" + id).statusCode(200).extract().as(JsonNode.class);
  }

  public JsonNode once(Predicate<JsonNode> condition) {
    return await()
        .atMost(Duration.ofSeconds(30))
        .pollDelay(Duration.ZERO)
        .until(this::read, condition);
  }

  /** The games of a round, once it has started. */
  public List<JsonNode> games(int round) {
    return once(cup -> cup.get("round").asInt() >= round)
        .get("pairings")
        .valueStream()
        .filter(pairing -> pairing.get("round").asInt() == round && pairing.hasNonNull("second"))
        .toList();
  }

  public JsonNode end() {
    return once(cup -> cup.get("status").asText().equals("over"));
  }

  /** Whoever has this seat, "first" or "second". */
  public Person at(JsonNode pairing, String seat) {
    return players.stream()
        .filter(player -> player.id().equals(pairing.get(seat).get("id").asText()))
        .findFirst()
        .orElseThrow()
        .on(organiser.api());
  }

  /** Of the two, the one who entered later. */
  public Person junior(JsonNode pairing) {
    List<String> ids = players.stream().map(Person::id).toList();
    return Collections.max(
        List.of(at(pairing, "first"), at(pairing, "second")),
        Comparator.comparingInt(player -> ids.indexOf(player.id())));
  }

  /** The junior resigns. */
  public void decide(JsonNode pairing) {
    junior(pairing).act(pairing.get("gameId").asText(), "{'type':'resign'}").statusCode(200);
  }

  /** Such as "P1 2.0". */
  public static List<String> table(JsonNode cup) {
    return cup.get("standings")
        .valueStream()
        .map(row -> row.at("/player/name").asText() + " " + row.get("score").asDouble())
        .toList();
  }
}
