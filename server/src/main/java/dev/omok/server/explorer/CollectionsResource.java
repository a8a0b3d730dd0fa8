package dev.omok.server.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Color;
import dev.omok.core.format.Format;
import dev.omok.json.Inputs;
import dev.omok.server.check.HintsQuery;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.http.Parameters;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Streamed;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/**
 * Importing, searching, sharing and downloading collections. A body is a file of games in any
 * format.
 */
@Path("/api/v1/collections")
public final class CollectionsResource {
  private static final int MAX_FILE_BYTES = 8 * RouteLimits.MIB;
  private static final int MAX_NAME = 80;

  /** Per account. A file counts once for each {@link #BYTES_PER_IMPORT} of it, or part of that. */
  private static final RateLimit IMPORTS = new RateLimit(30_000, Duration.ofHours(1), "imports");

  private static final int BYTES_PER_IMPORT = 16 * RouteLimits.KIB;

  /**
   * @param maxGames how many games an account may keep in all
   */
  record MyCollections(List<GameCollection> collections, int maxGames) {}

  record CollectionChange(Optional<String> name, Optional<Boolean> shared) {}

  record CollectedGames(
      List<Explorer.GameHeading> games, List<Explorer.GameKind> kinds, int page, boolean more) {}

  record CollectedPlayers(List<Explorer.CollectedPlayer> players) {}

  private final CollectionStore store;
  private final Explorer explorer;
  private final GameIndex index;
  private final RateLimiter limits;

  CollectionsResource(
      CollectionStore store, Explorer explorer, GameIndex index, RateLimiter limits) {
    this.store = store;
    this.explorer = explorer;
    this.index = index;
    this.limits = limits;
  }

  @POST
  @Access(Role.ACCOUNT)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, lane = Lane.IMPORT)
  @ResponseStatus(201)
  @Operation(
      summary = "Import a file of games as a collection",
      description =
          "If I have a collection of this name, the games join it, so a broken-off import can be repeated.")
  public Import.Report createCollection(
      @QueryParam("name") @DefaultValue("Games") String name,
      @BeanParam HintsQuery hints,
      @Context Caller caller,
      @Context Exchange exchange) {
    String checked = checkedName(name);
    return run(
        new Import(store, caller.id(), () -> store.named(checked, caller.id())),
        hints,
        caller,
        exchange);
  }

  @POST
  @Path("{id}/games")
  @Access(Role.ACCOUNT)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, lane = Lane.IMPORT)
  @Operation(summary = "Add a file of games to my collection")
  public Import.Report addGames(
      @PathParam("id") String id,
      @BeanParam HintsQuery hints,
      @Context Caller caller,
      @Context Exchange exchange) {
    GameCollection collection = store.own(id, caller.id());
    return run(new Import(store, caller.id(), () -> collection), hints, caller, exchange);
  }

  @GET
  @Access(Role.SIGNED_IN)
  @Operation(summary = "List my collections")
  public MyCollections listCollections(@Context Caller caller) {
    return new MyCollections(store.of(caller.id()), store.maxGames);
  }

  @GET
  @Path("{id}")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Read a collection that is mine or shared")
  public GameCollection getCollection(@PathParam("id") String id, @Context Visitor visitor) {
    return store.find(id, visitor.id());
  }

  @PATCH
  @Path("{id}")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Rename my collection, share it by link, or make it private again")
  public GameCollection changeCollection(
      @PathParam("id") String id, CollectionChange change, @Context Caller caller) {
    return store.change(
        id, caller.id(), change.name().map(CollectionsResource::checkedName), change.shared());
  }

  @DELETE
  @Path("{id}")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Delete my collection")
  public void deleteCollection(@PathParam("id") String id, @Context Caller caller) {
    store.delete(id, caller.id());
    index.forget(id);
  }

  @GET
  @Path("{id}/games")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.EXPLORER)
  @Operation(
      summary = "Search a collection's games, 20 a page",
      description = "`player` and `event` may be parts of a name.")
  public CollectedGames searchCollection(
      @PathParam("id") String id,
      @BeanParam FilterQuery query,
      @QueryParam("event") @DefaultValue("") String event,
      @QueryParam("result") IndexedGame.@Nullable Winner result,
      @BeanParam PageQuery paging,
      @Context Visitor visitor) {
    GameFilter filter = query.filter(query.name());
    GameFilter dates = new GameFilter("", null, filter.from(), filter.to());
    Predicate<String> player = holding(query.name());
    Predicate<String> atEvent = holding(event);
    Page page = paging.page();
    Source source = store.find(id, visitor.id()).source();
    Predicate<IndexedGame> wanted =
        game ->
            (result == null || game.result() == result)
                && dates.accepts(game)
                && atEvent.test(game.event())
                && ((query.color() != Color.WHITE && player.test(game.black()))
                    || (query.color() != Color.BLACK && player.test(game.white())));
    List<Explorer.GameHeading> games = explorer.search(source, wanted, page);
    return new CollectedGames(
        page.shown(games), explorer.kinds(source, wanted), page.number(), page.hasMore(games));
  }

  @GET
  @Path("{id}/players")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.EXPLORER)
  @Operation(summary = "List a collection's 20 most frequent players whose names hold a text")
  public CollectedPlayers listCollectedPlayers(
      @PathParam("id") String id,
      @QueryParam("name") @DefaultValue("") String name,
      @Context Visitor visitor) {
    return new CollectedPlayers(
        explorer.players(store.find(id, visitor.id()).source(), holding(name)));
  }

  @GET
  @Path("{id}/record")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Download a collection as SGF, or the one game with this number")
  public Streamed<Format> downloadCollection(
      @PathParam("id") String id,
      @QueryParam("game") @Range(min = 1, max = 999_999_999) @Nullable Integer game,
      @Context Visitor visitor) {
    int games = store.find(id, visitor.id()).games();
    if (game != null && game > games) {
      throw Refused.notFound("This collection has " + games + " games.");
    }
    Stream<String> records =
        game == null ? store.records(id, 0, games) : store.records(id, game - 1, game);
    return Streamed.file(
        Format.SGF,
        out -> {
          for (Iterator<String> each = records.iterator(); each.hasNext(); ) {
            out.write(each.next().getBytes(UTF_8));
          }
        });
  }

  private Import.Report run(Import work, HintsQuery hints, Caller caller, Exchange exchange) {
    for (int counted = 0; counted <= exchange.body().length; counted += BYTES_PER_IMPORT) {
      limits.spend(IMPORTS, caller.id());
    }
    return work.run(
        Inputs.entries(exchange.bodyStream(), hints.hints().withMaxTreeNodes(Import.MAX_NODES)),
        exchange::checkOpen);
  }

  private static Predicate<String> holding(String part) {
    return Pattern.compile(
            part.strip(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
        .asPredicate();
  }

  private static String checkedName(String name) {
    String text = Parameters.line("name", name, MAX_NAME);
    if (text.isEmpty()) {
      throw Refused.missing("name");
    }
    return text;
  }
}
