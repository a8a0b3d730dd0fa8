package dev.omok.server.explorer;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Color;
import dev.omok.core.board.Orientation;
import dev.omok.core.board.Point;
import dev.omok.core.board.PositionKey;
import dev.omok.core.game.RenjuOpening;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions about a source's games. Every call blocks. */
@Singleton
final class Explorer {
  /** The moves that make an opening, as in renju. */
  private static final int OPENING_PLIES = 3;

  /** With fewer, one lucky game would make an opening the best. */
  private static final int LEAST_GAMES = 3;

  private static final int OPENINGS_SHOWN = 3;
  private static final int PLAYERS_SHOWN = 20;

  record MoveScore(int row, int col, @JsonUnwrapped Score score) {}

  /**
   * @param number its place in its source, from 1
   * @param gameId for a game of this server
   * @param black null if the name is not known, or has been erased
   */
  record GameHeading(
      int number,
      @Nullable String gameId,
      @Nullable String black,
      @Nullable String white,
      IndexedGame.Winner result,
      @Nullable String event,
      @Nullable String date,
      Rule rule,
      int size) {}

  /**
   * @param ply after how many of its moves the game had the position
   */
  record SampleGame(@JsonUnwrapped GameHeading game, int ply) {}

  record Exploration(
      @JsonUnwrapped Score score,
      List<MoveScore> moves,
      List<SampleGame> samples,
      Optional<RenjuOpening> opening) {}

  /**
   * @param color the player's
   */
  record OpeningScore(
      Rule rule,
      int size,
      Color color,
      List<Point> moves,
      Optional<RenjuOpening> opening,
      @JsonUnwrapped Score score) {}

  record OwnOpenings(List<OpeningScore> best, List<OpeningScore> worst) {}

  record CollectedPlayer(String name, int games) {}

  record GameKind(Rule rule, int size, int games) {}

  private record OpeningKey(long position, Color color) {}

  private final GameIndex index;
  private final Database database;

  Explorer(GameIndex index, Database database) {
    this.index = index;
    this.database = database;
  }

  Exploration explore(
      Source source, Rule rule, int size, List<@Nullable Point> moves, GameFilter filter) {
    PositionKey key = IndexedGame.key(rule, size, moves);
    Tally tally = new Tally();
    index.forEach(source, segment -> tally.add(segment.tally(key.canonical(), filter)));
    List<Orientation> ways = key.waysTo(key.canonical());
    List<MoveScore> played =
        tally.moves.entrySet().stream()
            .map(
                move -> {
                  Point point =
                      Segment.usual(
                          ways.stream().map(way -> way.inverse().apply(move.getKey(), size)));
                  return new MoveScore(point.row(), point.col(), move.getValue());
                })
            .sorted(
                Comparator.comparingInt((MoveScore move) -> -move.score.games())
                    .thenComparing(MoveScore::row)
                    .thenComparing(MoveScore::col))
            .toList();
    UnaryOperator<String> names = names(source, tally.samples.stream().map(Tally.Sample::game));
    List<SampleGame> samples =
        tally.samples.stream()
            .map(
                sample ->
                    new SampleGame(heading(sample.game(), sample.number(), names), sample.ply()))
            .toList();
    return new Exploration(tally.score, played, samples, opening(rule, size, moves));
  }

  /** A page of a collection's games that pass a test, the last added first, and one more if any. */
  List<GameHeading> search(Source collection, Predicate<IndexedGame> test, Page page) {
    int wanted = page.offset() + page.limit();
    Deque<GameHeading> latest = new ArrayDeque<>();
    index.forEach(
        collection,
        segment -> {
          for (int i = 0; i < segment.games.size(); i++) {
            if (test.test(segment.games.get(i))) {
              latest.addFirst(heading(segment.games.get(i), segment.first + i, name -> name));
              if (latest.size() > wanted) {
                latest.removeLast();
              }
            }
          }
        });
    return latest.stream().skip(page.offset()).toList();
  }

  /** The rules and sizes of the games that pass a test, the most frequent first. */
  List<GameKind> kinds(Source collection, Predicate<IndexedGame> test) {
    Map<GameKind, Integer> games = new LinkedHashMap<>();
    index.forEach(
        collection,
        segment ->
            segment.games.stream()
                .filter(test)
                .forEach(
                    game ->
                        games.merge(new GameKind(game.rule(), game.size(), 0), 1, Integer::sum)));
    return games.entrySet().stream()
        .map(kind -> new GameKind(kind.getKey().rule, kind.getKey().size, kind.getValue()))
        .sorted(Comparator.comparingInt(kind -> -kind.games))
        .toList();
  }

  /** A collection's most frequent players whose names pass a test. */
  List<CollectedPlayer> players(Source collection, Predicate<String> test) {
    Map<String, Integer> games = new HashMap<>();
    index.forEach(
        collection,
        segment ->
            segment.games.stream()
                .flatMap(game -> Stream.of(game.black(), game.white()).distinct())
                .forEach(name -> games.merge(name, 1, Integer::sum)));
    return games.entrySet().stream()
        .filter(player -> !player.getKey().isEmpty() && test.test(player.getKey()))
        .map(player -> new CollectedPlayer(player.getKey(), player.getValue()))
        .sorted(
            Comparator.comparingInt((CollectedPlayer player) -> -player.games)
                .thenComparing(CollectedPlayer::name))
        .limit(PLAYERS_SHOWN)
        .toList();
  }

  /** The best are those with at least half of the points, and the worst those with less. */
  OwnOpenings openings(Source own, String player) {
    Map<OpeningKey, OpeningScore> all = new LinkedHashMap<>();
    index.forEach(own, segment -> segment.games.forEach(game -> addOpening(all, game, player)));
    List<OpeningScore> known =
        all.values().stream().filter(each -> each.score.games() >= LEAST_GAMES).toList();
    return new OwnOpenings(
        first(known.stream().filter(each -> share(each) >= 0.5), each -> -share(each)),
        first(known.stream().filter(each -> share(each) < 0.5), Explorer::share));
  }

  private static void addOpening(
      Map<OpeningKey, OpeningScore> all, IndexedGame game, String player) {
    List<Point> moves = game.moves(OPENING_PLIES).stream().filter(Objects::nonNull).toList();
    if (moves.size() < OPENING_PLIES) {
      return;
    }
    Color color = game.black().equals(player) ? Color.BLACK : Color.WHITE;
    Optional<RenjuOpening> name = opening(game.rule(), game.size(), game.moves(OPENING_PLIES));
    all.merge(
        new OpeningKey(game.keyAfter(OPENING_PLIES).canonical(), color),
        new OpeningScore(game.rule(), game.size(), color, moves, name, Score.of(game.result())),
        (old, one) ->
            new OpeningScore(one.rule, one.size, color, moves, name, old.score.plus(one.score)));
  }

  private static double share(OpeningScore opening) {
    return opening.score.shareOf(opening.color);
  }

  private static List<OpeningScore> first(
      Stream<OpeningScore> openings, ToDoubleFunction<OpeningScore> order) {
    return openings
        .sorted(Comparator.comparingDouble(order).thenComparing(each -> -each.score.games()))
        .limit(OPENINGS_SHOWN)
        .toList();
  }

  private static Optional<RenjuOpening> opening(Rule rule, int size, List<@Nullable Point> moves) {
    List<Point> stones = moves.stream().limit(OPENING_PLIES).filter(Objects::nonNull).toList();
    return rule == Rule.RENJU && size == Rule.RENJU.defaultSize() && stones.size() == OPENING_PLIES
        ? RenjuOpening.of(stones.get(0), stones.get(1), stones.get(2))
        : Optional.empty();
  }

  /** Players are named as they are now, so a name that was changed or erased shows nowhere. */
  private UnaryOperator<String> names(Source source, Stream<IndexedGame> games) {
    if (source.imported()) {
      return name -> name;
    }
    Stream<String> ids = games.flatMap(game -> Stream.of(game.black(), game.white()));
    Function<String, Player> players = database.scan(sql -> PlayerStore.lookUp(sql, ids)).join();
    return id -> players.apply(id).name();
  }

  private static GameHeading heading(IndexedGame game, int number, UnaryOperator<String> names) {
    return new GameHeading(
        number + 1,
        game.gameId(),
        ifKnown(names.apply(game.black())),
        ifKnown(names.apply(game.white())),
        game.result(),
        ifKnown(game.event()),
        ifKnown(game.date()),
        game.rule(),
        game.size());
  }

  private static @Nullable String ifKnown(String text) {
    return text.isEmpty() ? null : text;
  }
}
