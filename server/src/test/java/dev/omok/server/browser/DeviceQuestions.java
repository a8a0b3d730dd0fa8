package dev.omok.server.browser;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions for the engine, in the form that a page sends to its Web Worker. */
final class DeviceQuestions {
  /** Gives the answers of a new worker of a build, and the milliseconds that each took. */
  static final String ASK_A_WORKER =
      """
      async ([build, questions]) => {
        const worker = new Worker(`/engine/worker.js?${build}`);
        const reply = () => new Promise((heard) => { worker.onmessage = ({data}) => heard(data); });
        const {error} = await reply();
        if (error) throw new Error(error);
        const answers = [];
        for (const question of questions) {
          const start = performance.now();
          worker.postMessage(question);
          const {answer, error} = await reply();
          answers.push({json: error ?? JSON.stringify(answer), ms: performance.now() - start});
        }
        worker.terminate();
        return answers;
      }""";

  static final List<String> GAMES =
      List.of("h8 i9 k6", "c3 d5 f4 e6 b7", "h8 h9 j10 i9 g9 i7 i8 j8 k7 h6");

  private static final int SIZE = 15;

  private DeviceQuestions() {}

  static Position after(Rule rule, String moves) {
    Position position = new Position(Board.empty(SIZE), rule, Color.BLACK);
    for (String move : moves.split(" ", -1)) {
      int row = SIZE + 1 - Integer.parseInt(move.substring(1));
      position = position.after(new Point(row, move.charAt(0) - 'a' + 1));
    }
    return position;
  }

  static String about(Position position, String question) {
    Board board = position.board();
    String stones =
        Stream.of(Color.values())
            .flatMap(color -> board.stones(color).stream().map(point -> stone(color, point)))
            .collect(Collectors.joining(" "));
    return String.join(
        "&",
        question,
        "rule=" + position.rule().id(),
        "size=" + board.rows(),
        "turn=" + position.turn().id(),
        "stones=" + stones);
  }

  /** The verdict on every position and try of a random game, crowded enough to have fouls. */
  static List<String> ofRandomGame(Rule rule, Random random) {
    int size = 9;
    List<String> questions = new ArrayList<>();
    Position position = new Position(Board.empty(size), rule, Color.BLACK);
    while (rule.judge(position.board()).winner().isEmpty()
        && rule.hasLegalMove(position.board(), position.turn())) {
      Point point = new Point(1 + random.nextInt(size), 1 + random.nextInt(size));
      if (!position.board().isFree(point)) {
        continue;
      }
      questions.add(about(position, "ask=judge-move&row=" + point.row() + "&col=" + point.col()));
      if (rule.forbids(position.board(), point, position.turn()).isEmpty()) {
        position = position.after(point);
        questions.add(about(position, "ask=judge"));
        questions.add(about(position, "ask=threats"));
      }
    }
    return questions;
  }

  private static String stone(Color color, Point point) {
    return color.id() + ":" + point.row() + ":" + point.col();
  }
}
