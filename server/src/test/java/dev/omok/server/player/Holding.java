package dev.omok.server.player;

import static dev.omok.server.player.Holding.Change.BAN;
import static dev.omok.server.player.Holding.Change.BLOCK;
import static dev.omok.server.player.Holding.Change.ERASE;
import static dev.omok.server.player.Holding.Change.RENAME;
import static dev.omok.server.player.Holding.Change.SIGN_OUT;

import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import dev.omok.server.tournament.Cup;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/**
 * Something that a player can have, and the changes in their life that end it. {@link LifecycleIT}
 * fails for any table that is in none of these, so a new feature has to say here what becomes of
 * it.
 *
 * @param tables those in which having it leaves the player's id
 * @param rows those that exist for as long as it does
 * @param prepare does all but the last step of getting it, and gives that step
 */
record Holding(
    String name,
    List<String> tables,
    String rows,
    Set<Change> endedBy,
    Function<Cast, Runnable> prepare) {
  enum Change {
    BAN,
    BLOCK,
    SILENCE,
    RENAME,
    ERASE,
    SIGN_OUT
  }

  /**
   * The player whose life changes, a rival who may block them, and a bystander.
   *
   * @param number sets these players' searches apart from all others
   */
  record Cast(
      Person player, String name, Person rival, String rivalsName, Person bystander, int number) {
    Person operator() {
      return rival.api().operator();
    }

    String search(String id) {
      return String.format(
          Locale.ROOT, "{'id':'%s','clock':{'initialSeconds':%d}}", id, 600 + number);
    }
  }

  private static final String WAITING = "games where status = 'waiting' and ";
  private static final String PLAYING = "games where status = 'playing' and ";
  private static final String RESIGN = "{'type':'resign'}";

  /** Those on a clock come before the search, which they would end. */
  static final List<Holding> ALL =
      List.of(
          of(
              "a name",
              "players accounts held_names",
              "players where id = ? and name like 'Subject%'",
              Set.of(RENAME, ERASE),
              cast -> () -> {}),
          of(
              "a session",
              "tokens",
              "tokens where player_id = ?",
              Set.of(ERASE, SIGN_OUT),
              cast -> () -> {}),
          of(
              "an address that was barred",
              "past_addresses barred_addresses operator_log",
              "past_addresses where player_id = ?",
              Set.of(ERASE),
              cast -> {
                cast.player().onAnotherDevice().send("DELETE", "/sessions/current", "");
                return () ->
                    cast.operator()
                        .post(
                            "/admin/players/" + cast.player().id() + "/actions",
                            "{'type':'bar-address','hours':0}");
              }),
          of(
              "a device that is notified",
              "push_subscriptions",
              "push_subscriptions where player_id = ?",
              Set.of(ERASE, SIGN_OUT),
              cast -> {
                String device = OnBothDatabases.pushService.device().subscription("");
                return () -> cast.player().send("PUT", "/players/me/push", device);
              }),
          of(
              "days off",
              "days_off",
              "days_off where player_id = ?",
              Set.of(ERASE),
              cast -> () -> cast.player().send("PUT", "/players/me/days-off", "{'days':3}")),
          of(
              "a conditional move",
              "conditional_moves",
              "conditional_moves where player_id = ?",
              Set.of(BAN, ERASE),
              cast -> {
                String game =
                    cast.player().play(cast.bystander(), "{'size':13,'clock':{'daysPerMove':1}}");
                cast.player().act(game, Person.move(1, 5, 5));
                String plan = "{'ply':2,'lines':[[{'row':1,'col':1},{'row':2,'col':2}]]}";
                return () ->
                    cast.player().send("PUT", "/games/" + game + "/conditional-moves", plan);
              }),
          of(
              "a transfer code",
              "transfers",
              "transfers where player_id = ?",
              Set.of(ERASE),
              cast -> () -> cast.player().post("/players/me/transfer", "")),
          of(
              "a block",
              "blocks",
              "blocks where player_id = ?",
              Set.of(ERASE),
              cast -> {
                String pest = cast.rival().api().person("Pest").id();
                return () -> cast.player().send("PUT", "/blocks/" + pest, "");
              }),
          of(
              "a rating",
              "ratings rating_changes",
              "ratings where player_id = ?",
              Set.of(ERASE),
              cast -> {
                String game =
                    begun(
                        cast.player(),
                        cast.rival(),
                        "{'rated':true,'clock':{'initialSeconds':600}}");
                return () -> {
                  cast.rival().act(game, RESIGN);
                  cast.rival().get("/games/" + game + "/ratings");
                };
              }),
          of(
              "a line of chat",
              "chat",
              "chat where player_id = ? and line = 'Hello'",
              Set.of(ERASE),
              cast -> {
                String game = cast.rival().create("{}");
                return () -> cast.player().act(game, "{'type':'chat','text':'Hello'}");
              }),
          of(
              "a report on another",
              "reports reported_chat",
              "reported_chat where player_id = ?",
              Set.of(ERASE),
              cast -> {
                String game = cast.player().play(cast.bystander(), "{}");
                cast.player().act(game, "{'type':'chat','text':'Stop that'}");
                cast.bystander().act(game, "{'type':'chat','text':'No'}");
                cast.bystander().act(game, RESIGN);
                String report =
                    "{'playerId':'%s','gameId':'%s','reason':'abuse'}"
                        .formatted(cast.bystander().id(), game);
                return () -> cast.player().post("/reports", report);
              }),
          of(
              "a study",
              "studies",
              "studies where player_id = ?",
              Set.of(ERASE),
              cast -> () -> cast.player().post("/studies", "h8")),
          of(
              "a place among the finishers of the rival's exercise",
              "finishers",
              "finishers where player_id = ?",
              Set.of(BLOCK, ERASE),
              cast -> {
                String study = cast.rival().post("/studies", "h8").extract().path("id");
                String exercise = "/studies/" + study + "/exercise";
                cast.rival().send("PUT", exercise, "{'color':'black'}");
                return () -> cast.player().post(exercise + "/finishers", "{'mistakes':0}");
              }),
          of(
              "a puzzle's result",
              "puzzle_ratings puzzle_results",
              "puzzle_results where player_id = ?",
              Set.of(ERASE),
              cast -> {
                String puzzle = cast.player().get("/puzzles/daily").extract().path("id");
                return () -> cast.player().post("/puzzles/" + puzzle + "/solution", "{'moves':[]}");
              }),
          of(
              "a finished lesson",
              "progress",
              "progress where player_id = ?",
              Set.of(ERASE),
              cast -> () -> cast.player().send("PATCH", "/progress", "{'lessons':['five']}")),
          of(
              "a missed win",
              "own_puzzles searched_games",
              "own_puzzles where player_id = ?",
              Set.of(ERASE),
              cast -> {
                missAWin(cast.player(), cast.bystander());
                return () -> cast.player().get("/puzzles/next");
              }),
          of(
              "a listed tournament",
              "tournaments",
              "tournaments where organiser_id = ? and listed",
              Set.of(BAN, ERASE),
              cast -> () -> cast.player().post("/tournaments", "{'name':'Cup','listed':true}")),
          of(
              "an entry",
              "entrants",
              "entrants e join tournaments t on t.id = tournament_id where player_id = ? and state = 'active' and t.name = 'Open'",
              Set.of(BAN, ERASE),
              cast -> {
                Cup cup = Cup.of(cast.bystander(), "{'name':'Open'}", 0);
                return () -> cup.by(cast.player(), "join");
              }),
          of(
              "a bye in a round to come",
              "pairing_edits",
              "pairing_edits where first_id = ?",
              Set.of(BAN, ERASE),
              cast -> {
                Cup cup = Cup.of(cast.bystander(), "{'name':'Arranged'}", 2);
                cup.by(cast.player(), "join").statusCode(200);
                String round =
                    "{'round':1,'first':'%s','result':'half-bye'}".formatted(cast.player().id());
                return () -> cup.order("PUT", "pairings", round);
              }),
          of(
              "a tournament's game",
              "pairings",
              PLAYING + "size = 19 and ? in (black_id, white_id)",
              Set.of(BAN, ERASE),
              cast -> {
                Cup cup = Cup.of(cast.bystander(), "{'name':'Match','game':{'size':19}}", 1);
                cup.by(cast.player(), "join").statusCode(200);
                return () -> cup.order("POST", "start", "");
              }),
          of(
              "a game under way",
              "games events",
              PLAYING + "size = 9 and black_id = ?",
              Set.of(BAN, ERASE),
              cast -> {
                String game = begun(cast.player(), cast.rival(), "{'size':9}");
                return () -> cast.player().act(game, Person.move(3, 1, 1));
              }),
          of(
              "a seat just taken",
              "games",
              PLAYING + "size = 10 and white_id = ?",
              Set.of(BAN, ERASE),
              cast -> {
                String game = cast.bystander().create("{'size':10}");
                return () -> cast.player().post("/games/" + game + "/join", "");
              }),
          of(
              "a rematch",
              "games",
              PLAYING + "size = 11 and ? in (black_id, white_id)",
              Set.of(BAN, ERASE),
              cast -> {
                String game = begun(cast.player(), cast.bystander(), "{'size':11}");
                cast.player().act(game, RESIGN);
                cast.player().act(game, "{'type':'offer','kind':'rematch'}");
                return () -> cast.bystander().act(game, "{'type':'accept','kind':'rematch'}");
              }),
          of(
              "a link for a friend",
              "games",
              WAITING + "size = 12 and black_id = ?",
              Set.of(BAN, ERASE),
              cast -> () -> cast.player().post("/games", "{'size':12}")),
          of(
              "a collection",
              "collections",
              "collections where player_id = ?",
              Set.of(ERASE),
              cast -> () -> cast.player().post("/collections", "h8 i9")),
          of(
              "their own games in the explorer",
              "collected_games",
              "collected_games where source = 'player ' || ?",
              Set.of(ERASE),
              cast -> () -> {}),
          of(
              "a listing",
              "games",
              WAITING + "listed and black_id = ?",
              Set.of(BAN, ERASE, SIGN_OUT),
              cast -> () -> cast.player().post("/games", "{'listed':true}")),
          of(
              "a challenge to the rival",
              "games",
              WAITING + "invited_id is not null and black_id = ?",
              Set.of(BAN, BLOCK, ERASE),
              cast ->
                  () -> cast.player().post("/games", "{'opponent':'" + cast.rivalsName() + "'}")),
          of(
              "a challenge by the rival",
              "games",
              WAITING + "invited_id = ?",
              Set.of(BAN, BLOCK, ERASE),
              cast -> () -> cast.rival().post("/games", "{'opponent':'" + cast.name() + "'}")),
          of(
              "a game from quick match",
              "searches",
              PLAYING + "initial_seconds > 600 and ? in (black_id, white_id)",
              Set.of(BAN, ERASE),
              cast -> {
                cast.player().post("/quick-match", cast.search("first"));
                return () -> cast.bystander().post("/quick-match", cast.search("first"));
              }),
          of(
              "a search",
              "searches",
              "searches where player_id = ? and state = 'waiting'",
              Set.of(BAN, ERASE, SIGN_OUT),
              cast -> () -> cast.player().post("/quick-match", cast.search("second"))));

  private static Holding of(
      String name,
      String tables,
      String rows,
      Set<Change> endedBy,
      Function<Cast, Runnable> prepare) {
    return new Holding(name, List.of(tables.split(" ")), rows, endedBy, prepare);
  }

  private static String begun(Person black, Person white, String settings) {
    String game = black.play(white, settings);
    black.act(game, Person.move(1, 5, 5)).statusCode(200);
    white.act(game, Person.move(2, 6, 6)).statusCode(200);
    return game;
  }

  /** Black has an open three, and plays in a corner. */
  private static void missAWin(Person black, Person white) {
    String game = black.play(white, "{}");
    int[][] moves = {{8, 8}, {15, 1}, {8, 9}, {1, 1}, {8, 10}, {15, 15}, {1, 15}, {8, 11}};
    for (int i = 0; i < moves.length; i++) {
      (i % 2 == 0 ? black : white).act(game, Person.move(i + 1, moves[i][0], moves[i][1]));
    }
    black.act(game, RESIGN);
  }
}
