package dev.omok.server.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportIT {
  @TempDir Path folder;

  @Test
  void aKillDuringAnImportLeavesRightCountsAndARepeatAddsTheRestUpToTheLimit() throws IOException {
    Recount all = Recount.seeded(12_000);
    String file = all.sgf();
    try (ServerProcess server = new ServerProcess(folder).with("OMOK_COLLECTION_GAMES", "12001")) {
      Person before = server.start().account("importer");
      CompletableFuture<?> broken =
          CompletableFuture.runAsync(() -> ExplorerIT.upload(before, "/collections", file));
      await()
          .pollInterval(Duration.ofMillis(5))
          .until(
              () ->
                  before
                          .get("/collections")
                          .extract()
                          .<Integer>path("collections.sum { it.games } ?: 0")
                      > 0);
      server.kill();
      assertThatThrownBy(broken::join).isInstanceOf(CompletionException.class);

      Person owner = before.on(server.start());
      String id = owner.get("/collections").extract().path("collections[0].id");
      int kept = owner.get("/collections/" + id).extract().path("games");
      assertThat(kept).isBetween(1, 11_999);
      new Recount(all.games().subList(0, kept)).assertAgrees(owner, id, 2);

      ExplorerIT.upload(owner, "/collections", file)
          .body("id", equalTo(id), "games", equalTo(12_000), "duplicates", equalTo(kept));
      all.assertAgrees(owner, id, 2);
      ExplorerIT.upload(owner, "/collections?name=More", "(;B[aa])(;B[bb])")
          .statusCode(429)
          .body("code", equalTo("collections-full"), "detail", containsString("only 1 of"));
    }
  }

  @Test
  void gamesFromBeforeThereWasAnExplorerAreIndexedAfterTheStart() throws IOException, SQLException {
    try (ServerProcess server = new ServerProcess(folder)) {
      Api api = server.start();
      Person black = api.person("Black");
      Person white = api.person("White");
      String game =
          Games.begun(black.play(white, "{'color':'black','size':15,'listed':true}"), black, white);
      white.act(game, "{'type':'resign'}").statusCode(200);
      server.stop();
      try (Connection stored =
              DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("data/omok.db"));
          Statement statement = stored.createStatement()) {
        for (String table : List.of("collected_games", "endings", "explorer_backfill")) {
          statement.execute("delete from " + table);
        }
        statement.execute("insert into explorer_backfill values ('')");
      }

      Person later = black.on(server.start());
      await()
          .untilAsserted(
              () -> later.get("/explorer?moves=h8").body("samples.gameId", contains(game)));
    }
  }
}
