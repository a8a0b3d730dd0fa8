package dev.omok.server.platform.site;

import java.util.List;

/**
 * A page of the site. Its code is the web module's {@code js/pages/NAME}, from {@code main.js} on.
 *
 * @param address a regular expression for the path, without a slash at its end
 * @param description for search results and previews of links, or empty
 * @param styles files in {@code css}, besides those that every page has
 * @param texts sets in {@code texts}, besides the one that every page has
 * @param worksOffline whether the service worker opens it when the server cannot be reached
 */
public record Page(
    String name,
    String address,
    String title,
    String description,
    List<String> styles,
    List<String> texts,
    boolean indexed,
    boolean worksOffline) {

  static final Page NOT_FOUND = new Page("not-found", "", "Omok");
  static final Page ADMIN =
      new Page("admin", "/admin", "Moderation – Omok")
          .styles("cards", "admin")
          .texts("admin")
          .unindexed();

  /** The pages that every server has an address for. */
  static final List<Page> PUBLIC =
      List.of(
          new Page("start", "", "Omok: five in a row")
              .description(
                  "Play five in a row with a friend, a stranger or the computer. No account needed.")
              .styles("board", "listing", "inbox", "progress", "start")
              .texts("start", "inbox", "engine", "puzzles", "lessons", "ladder")
              .offline(),
          new Page("game", "/g/[^/]+", "A game of Omok")
              .description("Open this link to join or watch a game of five in a row.")
              .styles("board", "replay", "game", "game-layout")
              .unindexed(),
          new Page("play", "/play", "Play five in a row – Omok")
              .description("Climb a ladder of computer opponents, or play a friend at one screen.")
              .styles("board", "replay", "game", "game-layout", "play")
              .texts("engine", "ladder", "play")
              .offline(),
          new Page("check", "/check", "Omok board checker")
              .description(
                  "Who has won this board, which points are forbidden, and is there a forced win?")
              .styles("board", "replay", "encoding", "check")
              .texts("check", "encoding"),
          new Page("review", "/review", "Omok game review")
              .description("Which move lost the game, and what was better?")
              .styles("board", "replay", "board-and-cards")
              .texts("engine", "review")
              .offline(),
          new Page("analysis", "/analysis", "Omok analysis board")
              .description("Try variations with the engine, and save and share them as a study.")
              .styles(
                  "board",
                  "replay",
                  "encoding",
                  "cards",
                  "board-and-cards",
                  "engine",
                  "analysis",
                  "explorer")
              .texts("engine", "analysis", "encoding", "explorer", "renju")
              .offline(),
          new Page("puzzles", "/puzzles", "Omok puzzles")
              .description("Find the forced win: a daily puzzle, a streak, and five thousand more.")
              .styles("board", "replay", "board-and-cards", "progress", "puzzles")
              .texts("engine", "puzzles")
              .offline(),
          new Page("learn", "/learn(/[a-z0-9-]+)?", "Learn five in a row – Omok")
              .description("Short lessons that you play, from five in a row to renju's fouls.")
              .styles("board", "cards", "learn")
              .texts("engine", "lessons", "learn")
              .offline(),
          new Page(
                  "rules",
                  "/rules(/(standard|freestyle|renju|omok|caro|freestyle-caro))?",
                  "The rules of five in a row – Omok")
              .description("Standard, freestyle, renju, omok and caro, in pictures.")
              .styles("board", "cards", "learn")
              .texts("rules")
              .offline(),
          new Page("embed", "/embed(/(g|study)/[^/]+)?", "Omok")
              .styles("board", "embed")
              .texts("embed"),
          new Page("tournaments", "/tournaments", "Tournaments – Omok")
              .styles("cards", "tournament")
              .texts("tournament"),
          new Page("tournament", "/t/[^/]+", "A tournament – Omok")
              .description("Open this link to enter or follow a five-in-a-row tournament.")
              .styles("cards", "board", "tournament", "projector")
              .texts("tournament")
              .unindexed(),
          new Page("players", "/players", "Players – Omok")
              .styles("cards", "progress")
              .texts("players"),
          new Page("profile", "/(@|%40)/[^/]+", "A player of Omok")
              .styles("board", "listing", "cards", "progress", "explorer")
              .texts("profile", "players", "explorer", "renju"),
          new Page("collections", "/collections", "Game collections – Omok")
              .styles("cards", "encoding", "explorer")
              .texts("explorer", "collections", "encoding")
              .unindexed(),
          new Page("account", "/account", "Account – Omok")
              .styles("cards", "progress")
              .texts("account")
              .unindexed(),
          new Page("privacy", "/privacy", "Privacy – Omok").styles("cards").texts("privacy"),
          new Page("offline", "/offline\\.html", "Offline – Omok")
              .texts("offline")
              .unindexed()
              .offline());

  Page(String name, String address, String title) {
    this(name, address, title, "", List.of(), List.of(), true, false);
  }

  public String script() {
    return "/js/pages/" + name + "/main.js";
  }

  private Page description(String sentence) {
    return new Page(name, address, title, sentence, styles, texts, indexed, worksOffline);
  }

  private Page styles(String... files) {
    return new Page(
        name, address, title, description, List.of(files), texts, indexed, worksOffline);
  }

  private Page texts(String... sets) {
    return new Page(
        name, address, title, description, styles, List.of(sets), indexed, worksOffline);
  }

  private Page unindexed() {
    return new Page(name, address, title, description, styles, texts, false, worksOffline);
  }

  private Page offline() {
    return new Page(name, address, title, description, styles, texts, indexed, true);
  }
}
