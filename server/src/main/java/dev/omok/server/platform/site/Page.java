package dev.omok.server.platform.site;

import java.util.List;

/**
 * A page of the site. Its code is the web module's {@code js/pages/NAME}, from {@code main.js} on.
 * Its title is the text {@code page.NAME}, and its description, if it has one, {@code
 * page.NAME.about}.
 *
 * @param address a regular expression for the path, without a slash at its end
 * @param styles files in {@code css}, besides those that every page has
 * @param texts sets in {@code texts}, besides the one that every page has
 * @param worksOffline whether the service worker opens it when the server cannot be reached
 */
public record Page(
    String name,
    String address,
    List<String> styles,
    List<String> texts,
    boolean indexed,
    boolean worksOffline) {

  static final Page NOT_FOUND = new Page("not-found", "");
  static final Page ADMIN =
      new Page("admin", "/admin").styles("cards", "admin").texts("admin").unindexed();

  /** The pages that every server has an address for. */
  static final List<Page> PUBLIC =
      List.of(
          new Page("start", "")
              .styles("board", "listing", "inbox", "progress", "start")
              .texts("start", "inbox", "engine", "puzzles", "lessons", "ladder")
              .offline(),
          new Page("game", "/g/[^/]+").styles("board", "replay", "game", "game-layout").unindexed(),
          new Page("play", "/play")
              .styles("board", "replay", "game", "game-layout", "play")
              .texts("engine", "ladder", "play")
              .offline(),
          new Page("check", "/check")
              .styles("board", "replay", "encoding", "check")
              .texts("check", "encoding"),
          new Page("review", "/review")
              .styles("board", "replay", "board-and-cards")
              .texts("engine", "review")
              .offline(),
          new Page("analysis", "/analysis")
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
          new Page("puzzles", "/puzzles")
              .styles("board", "replay", "board-and-cards", "progress", "puzzles")
              .texts("engine", "puzzles")
              .offline(),
          new Page("learn", "/learn(/[a-z0-9-]+)?")
              .styles("board", "cards", "learn")
              .texts("engine", "lessons", "learn")
              .offline(),
          new Page("rules", "/rules(/(standard|freestyle|renju|omok|caro|freestyle-caro))?")
              .styles("board", "cards", "learn")
              .texts("rules")
              .offline(),
          new Page("embed", "/embed(/(g|study)/[^/]+)?").styles("board", "embed").texts("embed"),
          new Page("tournaments", "/tournaments").styles("cards", "tournament").texts("tournament"),
          new Page("tournament", "/t/[^/]+")
              .styles("cards", "board", "tournament", "projector")
              .texts("tournament")
              .unindexed(),
          new Page("players", "/players").styles("cards", "progress").texts("players"),
          new Page("profile", "/(@|%40)/[^/]+")
              .styles("board", "listing", "cards", "progress", "explorer")
              .texts("profile", "players", "explorer", "renju"),
          new Page("collections", "/collections")
              .styles("cards", "encoding", "explorer")
              .texts("explorer", "collections", "encoding")
              .unindexed(),
          new Page("account", "/account").styles("cards", "progress").texts("account").unindexed(),
          new Page("privacy", "/privacy").styles("cards").texts("privacy"),
          new Page("offline", "/offline\\.html").texts("offline").unindexed().offline());

  Page(String name, String address) {
    this(name, address, List.of(), List.of(), true, false);
  }

  public String script() {
    return "/js/pages/" + name + "/main.js";
  }

  private Page styles(String... files) {
    return new Page(name, address, List.of(files), texts, indexed, worksOffline);
  }

  private Page texts(String... sets) {
    return new Page(name, address, styles, List.of(sets), indexed, worksOffline);
  }

  private Page unindexed() {
    return new Page(name, address, styles, texts, false, worksOffline);
  }

  private Page offline() {
    return new Page(name, address, styles, texts, indexed, true);
  }
}
