package dev.omok.server.play.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Names;
import dev.omok.core.format.Result;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result.Reason;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GameIds;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stored games as records, for the formats to write. */
@Singleton
public final class GameRecords {
  /** What a record calls a player who has been erased. */
  public static final String ANONYMOUS = "Anonymous";

  /**
   * @param names as they were when the game ended, or as they are while it goes on
   */
  private record GameHistory(Instant createdAt, Names names, List<Event> events) {}

  private final Database database;

  GameRecords(Database database) {
    this.database = database;
  }

  /** The record of a game, or a 404. */
  public CompletableFuture<GameRecord> record(String id) {
    return database
        .scan(sql -> history(sql, id))
        .thenApply(history -> record(history, Game.replay(history.events()), null, null));
  }

  /** The events of a game that exists. */
  public CompletableFuture<List<Event>> events(String id) {
    return database.scan(sql -> GameStore.events(sql, id, 0));
  }

  /** A game's record as a file, or a 404. It blocks. */
  public byte[] file(String id, Format format) {
    return file(database.scan(sql -> history(sql, id)).join(), null, null, format);
  }

  /** One game of a tournament's export, as SGF that names its event and round. It blocks. */
  public byte[] sgf(String id, String event, int round) {
    GameHistory history = database.export(sql -> history(sql, id)).join();
    return file(history, event, String.valueOf(round), Format.SGF);
  }

  /** Writes every game of a player, the oldest first. It blocks, and reads one game at a time. */
  public void writeSgf(String player, OutputStream file) throws IOException {
    String all = "select id from games where black_id = ? or white_id = ? order by created_at, id";
    for (String id : database.export(sql -> sql.texts(all, player, player)).join()) {
      file.write(file(database.export(sql -> history(sql, id)).join(), null, null, Format.SGF));
    }
  }

  /** Puts another name in the records of the player's finished games. */
  public static void rename(Sql sql, String player, String name) throws SQLException {
    // Holds the open games' rows, so that none ends under the old name on another node.
    sql.update(
        "update games set version = version where (black_id = ? or white_id = ?) and over_at is null",
        player,
        player);
    sql.update(
        "update games set black_name = ? where black_id = ? and over_at is not null", name, player);
    sql.update(
        "update games set white_name = ? where white_id = ? and over_at is not null", name, player);
  }

  private static GameHistory history(Sql sql, String id) throws SQLException {
    if (!GameIds.isWellFormed(id)) {
      throw GameIds.unknown();
    }
    List<Event> events = GameStore.events(sql, id, 0);
    GameHistory stored =
        sql.first(
                "select created_at, black_name, white_name from games where id = ?",
                row ->
                    new GameHistory(
                        Instant.ofEpochMilli(row.getLong(1)),
                        new Names(row.getString(2), row.getString(3)),
                        events),
                id)
            .orElseThrow(GameIds::unknown);
    if (!stored.names().equals(Names.UNKNOWN)) {
      return stored;
    }
    Game game = Game.replay(events);
    Function<String, String> name =
        PlayerStore.lookUp(sql, game.players().stream()).andThen(Player::name);
    Names current =
        new Names(
            game.player(Color.BLACK).map(name).orElse(null),
            game.player(Color.WHITE).map(name).orElse(null));
    return new GameHistory(stored.createdAt(), current, events);
  }

  private static byte[] file(
      GameHistory history, @Nullable String event, @Nullable String round, Format format) {
    Game game = Game.replay(history.events());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      GameTree tree = GameTree.of(record(history, game, event, round), OpeningRemarks.of(game));
      format.write(new Entry.Game(tree, 1), UTF_8, file);
    } catch (FormatException e) {
      throw Refused.invalid(e.code().id(), e.detail());
    }
    return file.toByteArray();
  }

  private static GameRecord record(
      GameHistory history, Game game, @Nullable String event, @Nullable String round) {
    String date = LocalDate.ofInstant(history.createdAt(), ZoneOffset.UTC).toString();
    String note = game.result().map(result -> note(result.reason())).orElse(null);
    return GameRecord.of(game.settings().size(), game.settings().rule(), game.moves())
        .withTimes(MoveTimes.withClocks(history.events()))
        .withNames(history.names().black(), history.names().white())
        .withInfo(OpeningRemarks.addTo(new GameInfo(date, event, round, null, note, null), game))
        .withResult(
            game.result().map(result -> result(result.winner(), result.reason())).orElse(null));
  }

  static @Nullable Result result(@Nullable Color winner, Reason reason) {
    return switch (reason) {
      case FIVE -> Result.win(requireNonNull(winner));
      case ABANDONED, FORFEIT -> winner == null ? null : new Result(winner, Result.Cause.FORFEIT);
      case RESIGNATION -> new Result(winner, Result.Cause.RESIGNATION);
      case TIMEOUT -> new Result(winner, Result.Cause.TIMEOUT);
      case AGREEMENT, FULL, PASSES -> Result.DRAW;
      case ABORTED, EXPIRED -> null;
    };
  }

  /** The endings that neither the moves nor SGF's result can tell. */
  private static @Nullable String note(Reason reason) {
    return switch (reason) {
      case AGREEMENT -> "Drawn by agreement.";
      case PASSES -> "Drawn by two passes in a row.";
      case ABORTED -> "Aborted.";
      case EXPIRED -> "Expired before it began.";
      case FIVE, FULL, RESIGNATION, TIMEOUT, ABANDONED, FORFEIT -> null;
    };
  }
}
