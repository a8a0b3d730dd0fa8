package dev.omok.server.platform.db;

import static java.util.concurrent.CompletableFuture.allOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriterTest {
  private static final Duration SOON = Duration.ofSeconds(20);

  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Boolean> release = new CompletableFuture<>();
  private Database database;

  @BeforeEach
  void open(@TempDir Path folder) {
    database = Migrated.sqlite(folder.resolve("omok.db")).open(new ManualClock());
    database.listen(signal -> heard.add(signal.id()), () -> {});
  }

  @AfterEach
  void close() {
    release.complete(true);
    database.close();
  }

  @Test
  void theWriterGoesOnWhileWhatIsChainedToAWriteIsStuck() {
    CompletableFuture<Boolean> chained = new CompletableFuture<>();
    CompletableFuture<Boolean> stuck = new CompletableFuture<>();
    var first =
        database
            .write(sql -> chained.join())
            .thenApply(done -> stuck.complete(true) && release.join());
    chained.complete(true);
    stuck.join();

    CompletableFuture<Boolean> written = new CompletableFuture<>();
    var second = database.write(sql -> written.complete(true));

    assertThat(written).succeedsWithin(SOON);
    assertThat(second).as("an answer never overtakes an earlier one").isNotDone();
    release.complete(true);
    assertThat(allOf(first, second)).succeedsWithin(SOON);
  }

  @Test
  void signalsComeInTheOrderOfTheirWritesAndBeforeTheirAnswers() {
    List<String> ids = IntStream.range(0, 300).mapToObj(Integer::toString).toList();
    List<CompletableFuture<Boolean>> toldFirst = new ArrayList<>();
    for (String id : ids) {
      toldFirst.add(database.write(sql -> add(sql, id)).thenApply(done -> heard.contains(id)));
    }

    assertThat(toldFirst).allMatch(CompletableFuture::join);
    assertThat(heard).isEqualTo(ids);
  }

  @Test
  void aJobThatIsRolledBackSendsNoSignalAndItsNeighboursDo() {
    var hold = database.write(sql -> release.join());
    var before = database.write(sql -> add(sql, "before"));
    var refused = database.write(sql -> add(sql, "undone") + add(sql, "before"));
    var after = database.write(sql -> add(sql, "after"));
    release.complete(true);

    assertThat(allOf(hold, before, after)).succeedsWithin(SOON);
    assertThatThrownBy(refused::join).hasCauseInstanceOf(StoreException.class);
    assertThat(heard).containsExactly("before", "after");
    assertThat(stored()).containsExactly("after", "before");
  }

  @Test
  void anErrorFailsItsOwnJobAndLeavesAWriter() {
    var alone =
        database.write(
            sql -> {
              add(sql, "undone");
              throw new StackOverflowError();
            });
    assertThatThrownBy(alone::join).hasCauseInstanceOf(StackOverflowError.class);

    var inBulk =
        database.writeInBulk(
            (sql, ids) -> {
              add(sql, ids.get(0));
              throw new OutOfMemoryError();
            },
            "undone");
    assertThatThrownBy(inBulk::join).hasCauseInstanceOf(OutOfMemoryError.class);

    assertThat(database.write(sql -> add(sql, "later"))).succeedsWithin(SOON);
    assertThat(heard).containsExactly("later");
    assertThat(stored()).containsExactly("later");
  }

  @Test
  void aListenerThatFailsKeepsNobodyElseFromHearing() {
    database.listen(
        signal -> {
          throw new AssertionError("This listener is meant to fail");
        },
        () -> {});
    database.listen(signal -> heard.add("the last listener"), () -> {});

    assertThat(database.write(sql -> add(sql, "one"))).succeedsWithin(SOON);
    assertThat(heard).containsExactly("one", "the last listener");
  }

  @Test
  void exportsThatAreStuckHoldUpNeitherALookUpNorAList() {
    var exports = Stream.generate(() -> database.export(sql -> release.join())).limit(20).toList();

    assertThat(database.read(sql -> sql.texts("select 1"))).succeedsWithin(SOON);
    assertThat(database.scan(sql -> sql.texts("select 1"))).succeedsWithin(SOON);

    release.complete(true);
    assertThat(exports).allMatch(CompletableFuture::join);
  }

  private static int add(Sql sql, String id) throws SQLException {
    sql.broadcast(new Signal("test", id));
    return sql.update("insert into players (id, name) values (?, '')", id);
  }

  private List<String> stored() {
    return database
        .read(
            sql ->
                sql.texts(
                    "select id from players where name = '' and id not like 'computer%' order by id"))
        .join();
  }
}
