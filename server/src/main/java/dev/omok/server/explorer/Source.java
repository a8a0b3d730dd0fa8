package dev.omok.server.explorer;

/**
 * The games that a question is about, as many as there were when it was asked.
 *
 * @param imported whether it is a collection, whose games have names instead of players
 */
record Source(String id, int games, boolean imported) {
  static final String SITE = "site";

  static String ofPlayer(String player) {
    return "player " + player;
  }
}
