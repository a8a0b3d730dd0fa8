package dev.omok.server.testing;

/** Short ways through a game. */
public final class Games {
  private Games() {}

  /** Has each side place a stone, which is the least that a rated game needs to count. */
  public static String begun(String game, Person black, Person white) {
    black.act(game, Person.move(1, 8, 8)).statusCode(200);
    white.act(game, Person.move(2, 7, 7)).statusCode(200);
    return game;
  }
}
