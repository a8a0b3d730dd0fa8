package dev.omok.server.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.Format;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.format.Replay;
import dev.omok.core.format.Result;
import dev.omok.core.rules.Rule;
import dev.omok.server.testing.Person;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The explorer's slow, obvious twin: it turns every game in every way and compares the stones. */
record Recount(List<GameRecord> games) {
  static List<UnaryOperator<Point>> symmetries(int size) {
    List<UnaryOperator<Point>> all =
        new ArrayList<>(
            List.of(
                point -> point,
                point -> new Point(/* row= */ point.col(), /* col= */ point.row())));
    for (int i = 0; i < 6; i++) {
      UnaryOperator<Point> earlier = all.get(i);
      all.add(
          point -> new Point(earlier.apply(point).col(), size + 1 - earlier.apply(point).row()));
    }
    return all;
  }

  /** Asks about seeded positions from the games, each in all eight orientations. */
  void assertAgrees(Person reader, String source, int positions) {
    Random random = new Random(7);
    for (int i = 0; i < positions; i++) {
      GameRecord game = games.get(random.nextInt(games.size()));
      List<Point> played = points(game);
      List<Point> moves =
          played.subList(0, Math.min(played.size(), i < 6 ? i : random.nextInt(31)));
      for (UnaryOperator<Point> way : symmetries(game.size())) {
        assertAgrees(reader, source, game, moves.stream().map(way).toList());
      }
    }
  }

  private void assertAgrees(Person reader, String source, GameRecord like, List<Point> moves) {
    int size = like.size();
    String text = moves.stream().map(point -> point.text(size)).collect(Collectors.joining());
    JsonNode answer =
        reader
            .get(
                "/explorer?source="
                    + source
                    + "&rule="
                    + like.rule().id()
                    + "&size="
                    + size
                    + "&moves="
                    + text)
            .statusCode(200)
            .extract()
            .as(JsonNode.class);
    int[] total = new int[4];
    Map<Set<Point>, int[]> byMove = new HashMap<>();
    for (GameRecord game : games) {
      List<Point> played = game.rule() == like.rule() && game.size() == size ? points(game) : null;
      if (played == null || played.size() < moves.size()) {
        continue;
      }
      List<UnaryOperator<Point>> ways =
          symmetries(size).stream()
              .filter(
                  way ->
                      stones(played.subList(0, moves.size()).stream().map(way).toList())
                          .equals(stones(moves)))
              .toList();
      if (!ways.isEmpty()) {
        count(total, game);
      }
      if (!ways.isEmpty() && played.size() > moves.size()) {
        Set<Point> twins =
            ways.stream()
                .map(way -> way.apply(played.get(moves.size())))
                .collect(Collectors.toSet());
        count(byMove.computeIfAbsent(twins, none -> new int[4]), game);
      }
    }
    assertThat(counts(answer)).as(text).isEqualTo(total);
    assertThat(total[0]).isPositive();
    assertThat(answer.get("moves")).as(text).hasSize(byMove.size());
    for (JsonNode move : answer.get("moves")) {
      Point point = new Point(move.get("row").asInt(), move.get("col").asInt());
      assertThat(
              byMove.keySet().stream()
                  .filter(twins -> twins.contains(point))
                  .map(byMove::get)
                  .findFirst())
          .as("%s after %s", point, text)
          .hasValueSatisfying(expected -> assertThat(counts(move)).isEqualTo(expected));
    }
  }

  private static final IdentityHashMap<GameRecord, Replay> REPLAYS = new IdentityHashMap<>();

  private static Replay replay(GameRecord game) {
    return REPLAYS.computeIfAbsent(game, GameRecord::replay);
  }

  /** Up to the five, or to before the foul. */
  private static List<Point> points(GameRecord game) {
    Replay replay = replay(game);
    boolean foul = replay.winner().isPresent() && replay.line().isEmpty();
    return game.moves().stream()
        .limit(replay.ply().orElse(game.moves().size()) - (foul ? 1 : 0))
        .map(Move::point)
        .toList();
  }

  private static Map<Point, Integer> stones(List<Point> moves) {
    return IntStream.range(0, moves.size())
        .boxed()
        .collect(Collectors.toMap(moves::get, i -> i % 2));
  }

  private static void count(int[] counts, GameRecord game) {
    Color stated = game.result() == null ? null : game.result().winner();
    Color winner = replay(game).winner().orElse(stated);
    counts[0]++;
    if (winner != null) {
      counts[1 + winner.ordinal()]++;
    } else if (game.result() != null || replay(game).reason() == Replay.Reason.FULL) {
      counts[3]++;
    }
  }

  private static int[] counts(JsonNode score) {
    return Stream.of("games", "black", "white", "draws")
        .mapToInt(field -> score.get(field).asInt())
        .toArray();
  }

  /** Short games near the centre, so that many share a position, in a different order too. */
  static Recount seeded(int count) {
    Random random = new Random(count);
    List<Point> near =
        new ArrayList<>(
            IntStream.range(0, 9).mapToObj(i -> new Point(7 + i / 3, 7 + i % 3)).toList());
    List<Result> results =
        Arrays.asList(null, Result.DRAW, Result.win(Color.BLACK), Result.win(Color.WHITE));
    List<GameRecord> games = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Collections.shuffle(near, random);
      games.add(
          GameRecord.of(
                  i % 7 == 0 ? 16 : 15,
                  i % 5 == 0 ? Rule.RENJU : Rule.STANDARD,
                  near.subList(0, 1 + random.nextInt(8)))
              .withNames("Player " + i, "Rival")
              .withResult(results.get(random.nextInt(4))));
    }
    return new Recount(games);
  }

  String sgf() {
    return games.stream().map(Format.SGF::write).collect(Collectors.joining());
  }
}
