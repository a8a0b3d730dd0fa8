package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.contract.Contract;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every route against every kind of caller. The game and the session in a path are the owner's. */
final class AccessTable {
  /** A dash is let in; anything else is the code of the refusal. */
  private static final String TABLE =
      """
      -         | -              | -         | -         | -         | -         | check checkBatch checkRecords convertRecords inspect solve findMissedWins getPicture
      -         | -              | -         | -         | -         | -         | createPlayer finishTransfer signIn recover getLobby getSite getPushKey
      -         | -              | -         | -         | -         | -         | getGame getRecord getGameRatings getProfile listPublicGames getLeaderboard
      -         | -              | -         | -         | banned    | bad-token | signUp
      -         | -              | -         | -         | -         | -         | analyse findThreats listRunningGames review tryMove getDailyPuzzle getPuzzleSet listRecentGames listActivePlayers listSmallBoards findAccounts getStudy downloadStudy
      -         | -              | -         | -         | banned    | bad-token | getNextPuzzle getPuzzle attemptPuzzle getPuzzleHint getPuzzleSolution
      bad-token | -              | -         | -         | banned    | bad-token | getPuzzleRating listPuzzleTries getHeadToHead getProgress addProgress createStudy updateStudy setExercise finishExercise
      bad-token | -              | -         | -         | -         | bad-token | listStudies
      bad-token | not-yours      | -         | not-yours | not-yours | bad-token | listFinishers endExercise
      -         | -              | -         | -         | banned    | bad-token | explore
      bad-token | -              | -         | -         | -         | bad-token | listCollections listMyOpenings
      not-found | not-found      | -         | not-found | banned    | bad-token | getCollection searchCollection listCollectedPlayers downloadCollection
      bad-token | account-needed | -         | -         | banned    | bad-token | createCollection
      bad-token | account-needed | -         | not-found | banned    | bad-token | addGames
      bad-token | -              | -         | -         | -         | bad-token | changeCollection
      bad-token | not-found      | -         | not-found | not-found | bad-token | deleteCollection
      bad-token | not-yours      | -         | not-found | not-found | bad-token | deleteStudy
      bad-token | -              | -         | -         | banned    | bad-token | getMe rename listMyGames startTransfer createGame joinGame
      bad-token | -              | -         | -         | banned    | bad-token | startSearch pollSearch cancelSearch listBlocks block unblock report
      bad-token | -              | -         | -         | banned    | bad-token | dismissRenamed followFeed getPending declineChallenge
      bad-token | -              | -         | -         | banned    | bad-token | subscribe getDaysOff takeDaysOff endDaysOff setConditionalMoves
      bad-token | -              | -         | -         | -         | bad-token | unsubscribe
      bad-token | not-a-player   | -         | not-a-player | banned | bad-token | act getConditionalMoves
      -         | -              | -         | -         | -         | -         | listTournaments getTournament listBoards getStandings getTournamentGames getGamePairing
      bad-token | -              | -         | -         | banned    | bad-token | listMyTournaments joinTournament leaveTournament
      bad-token | not-organiser  | -         | not-organiser | banned | bad-token | addEntrant removeEntrant draftRound arrangePairing startRound stopTournament setResult readmitEntrant changeTournament getEntryCode describeEntrant undoEdits reopenTournament
      bad-token | account-needed | -         | -         | banned    | bad-token | createTournament
      bad-token | account-needed | -         | -         | banned    | bad-token | changePassword
      bad-token | bad-token      | bad-token | bad-token | bad-token | -         | listReports closeReport findPlayers getSanctions moderate listActs getUsage
      bad-token | bad-token      | bad-token | bad-token | bad-token | not-found | getReportedMoves
      bad-token | not-found      | -         | not-found | not-found | bad-token | closeSession
      bad-token | -              | -         | -         | -         | bad-token | listSessions export eraseMe
      bad-token | -              | -         | -         | -         | bad-token | signOut
      """;

  private static final List<String> CALLERS =
      List.of("nobody", "guest", "owner", "other", "banned", "operator");
  private static final Set<String> REFUSALS =
      Set.of(
          "bad-token",
          "banned",
          "account-needed",
          "not-a-player",
          "not-organiser",
          "not-yours",
          "not-found",
          "internal");

  private final Api api;
  private final Map<String, Contract.Operation> routes = new HashMap<>();

  AccessTable(Api api) {
    this.api = api;
    Contract.operations()
        .forEach(route -> routes.put(route.spec().get("operationId").asText(), route));
  }

  void check() {
    Person owner = api.account("owner");
    Person banned = api.account("banned");
    Person opponent = api.person("Opponent");
    api.operator()
        .post("/admin/players/" + banned.id() + "/actions", "{'type':'ban'}")
        .statusCode(200);
    String game = owner.play(opponent, "{}");
    String tournament = owner.post("/tournaments", "{'name':'Cup'}").extract().path("id");
    String study = owner.post("/studies", "h8").extract().path("id");
    String collection = owner.post("/collections", "h8").extract().path("id");
    String puzzle = owner.get("/puzzles/daily").extract().path("id");
    owner.onAnotherDevice();
    String session = owner.get("/sessions").extract().path("sessions.find { !it.current }.id");
    List<Person> callers =
        new ArrayList<>(
            List.of(
                new Person(api, "", ""),
                api.person("Guest"),
                owner,
                api.account("other"),
                banned,
                api.operator()));

    for (String row : TABLE.lines().toList()) {
      List<String> cells = List.of(row.strip().split(" *\\| *", -1));
      for (String name : cells.get(CALLERS.size()).split(" ", -1)) {
        Contract.Operation route = routes.remove(name);
        String path =
            route
                .path()
                .replace("tournaments/{id}", "tournaments/" + tournament)
                .replace("/studies/{id}", "/studies/" + study)
                .replace("/collections/{id}", "/collections/" + collection)
                .replace("/puzzles/{id}", "/puzzles/" + puzzle)
                .replace("{id}", name.equals("closeSession") ? session : game)
                .replace("{playerId}", opponent.id())
                .replace("{username}", "owner")
                .replace("/events", "/events?follow=false")
                .replace("{rule}", "renju");
        for (int i = 0; i < CALLERS.size(); i++) {
          assertThat(refusal(callers.get(i), route.method(), path, name))
              .as("%s by %s", name, CALLERS.get(i))
              .isEqualTo(cells.get(i));
        }
      }
    }
    assertThat(routes).as("routes that the table lacks").isEmpty();
  }

  /** A body that no route takes shows who is let in, and leaves the callers as they were. */
  private String refusal(Person caller, String method, String path, String name) {
    var request = caller.token().isEmpty() ? api.request() : caller.request();
    var answer =
        request
            .body(name.equals("act") ? "{\"type\":\"mute\"}" : "{\"?\":0}")
            .request(method, path);
    String code = answer.statusCode() < 400 ? "-" : answer.path("code");
    return REFUSALS.contains(code) ? code : "-";
  }
}
