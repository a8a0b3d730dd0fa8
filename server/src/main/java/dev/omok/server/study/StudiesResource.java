package dev.omok.server.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Named;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.json.Inputs;
import dev.omok.server.check.CheckRequests;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Page;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.WholeAnswer;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import dev.omok.server.study.StudyStore.Draft;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saving, listing, reading and downloading studies. A body is a record in any format. */
@Path("/api/v1/studies")
@RegisterForReflection
public final class StudiesResource {
  private static final int MAX_FILE_BYTES = 4 * RouteLimits.MIB;

  /** More than twice a large opening book. */
  private static final int MAX_NODES = 100_000;

  private static final int MAX_CHARACTERS = 2_000_000;
  private static final int MAX_NAME = 80;
  private static final String UNTITLED = "Untitled";

  /** 59 bits, since the id is all that keeps a study private. */
  private static final int ID_LENGTH = 10;

  /** A save counts once more against its rate limit for each this many bytes. */
  private static final int BYTES_PER_SAVE = 100_000;

  /** The form in which an answer holds the tree. */
  enum TreeForm implements Named {
    JSON,
    SGF,
    NONE
  }

  record Answer(@JsonUnwrapped Study study, @Nullable Object tree) {}

  private final StudyStore store;
  private final Workers workers;
  private final RateLimiter limits;
  private final Secrets secrets;

  StudiesResource(StudyStore store, Workers workers, RateLimiter limits, Secrets secrets) {
    this.store = store;
    this.workers = workers;
    this.limits = limits;
    this.secrets = secrets;
  }

  @POST
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES)
  public CompletionStage<Response> create(RoutingContext request) {
    Player owner = Caller.of(request).player();
    String name = name(request).orElse(UNTITLED);
    String key = CheckRequests.parameter(request, "key");
    String id =
        key == null
            ? secrets.id(ID_LENGTH)
            : Secrets.idFrom("study " + owner.id() + " " + key, ID_LENGTH);
    return save(request, 201, draft -> store.create(id, owner, name, draft))
        .thenApply(
            answer ->
                Response.fromResponse(answer).header("Location", "/api/v1/studies/" + id).build());
  }

  @GET
  @Access(Role.OWNER)
  public CompletionStage<Response> list(RoutingContext request) {
    Page page = Page.of(request);
    return store
        .of(Caller.of(request).player(), page)
        .thenApply(studies -> page.answer("studies", studies));
  }

  @GET
  @Path("{id}")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id, RoutingContext request) {
    TreeForm form = treeForm(request);
    return workers.build(
        Exchange.of(request),
        () -> {
          Study.Whole whole = store.load(id).join();
          return Json.ok(new Answer(whole.study(), tree(whole.sgf(), form)));
        });
  }

  @PUT
  @Path("{id}")
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES)
  public CompletionStage<Response> update(@PathParam("id") String id, RoutingContext request) {
    Integer version = CheckRequests.number(request, "version", 1, 999_999_999);
    if (version == null) {
      throw Problem.badRequest(
          "Add \"version\" to the query: the version that you have changed, as in ?version=1.");
    }
    Optional<String> name = name(request);
    return save(
        request, 200, draft -> store.update(id, Caller.of(request).player(), version, name, draft));
  }

  @DELETE
  @Path("{id}")
  @Access(Role.OWNER)
  public CompletionStage<Response> delete(@PathParam("id") String id, RoutingContext request) {
    return store.delete(id, Caller.of(request).player()).thenApply(Json::done);
  }

  @GET
  @Path("{id}/record")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> download(
      @PathParam("id") String id,
      @QueryParam("format") @DefaultValue("sgf") String formatId,
      RoutingContext request) {
    Format format = JsonBody.choice("format", formatId, Format.class);
    Exchange exchange = Exchange.of(request);
    String type =
        format.isText()
            ? exchange.typeForText(format.mediaType()) + "; charset=utf-8"
            : format.mediaType();
    String disposition = "inline; filename=\"omok-" + id + "." + format.extension() + "\"";
    return workers.build(
        exchange,
        () -> {
          String sgf = store.load(id).join().sgf();
          byte[] file = CheckRequests.reading(() -> file(sgf, format));
          return Response.ok(file, type).header("Content-Disposition", disposition).build();
        });
  }

  private CompletableFuture<Response> save(
      RoutingContext request, int status, Function<Draft, CompletableFuture<Study>> write) {
    Exchange exchange = Exchange.of(request);
    TreeForm form = treeForm(request);
    Hints hints = CheckRequests.hints(request).withMaxTreeNodes(MAX_NODES);
    limits.spend(RateLimit.STUDY_SAVES, exchange.address());
    return workers.build(
        exchange,
        () -> {
          Draft draft = CheckRequests.reading(() -> draft(exchange, hints));
          Object tree = tree(draft.sgf(), form);
          // An answer that is too large must be refused before the study is saved.
          var unused = Json.bytes(Optional.ofNullable(tree));
          return Json.response(status, new Answer(write.apply(draft).join(), tree)).build();
        });
  }

  private Draft draft(Exchange exchange, Hints hints) {
    String sgf = Format.SGF.write(Entries.only(Inputs.entries(exchange.bodyStream(), hints)));
    if (sgf.length() > MAX_CHARACTERS) {
      throw new Problem(
          413, "too-large", "A study may have up to " + MAX_CHARACTERS + " characters as SGF.");
    }
    // PostgreSQL's text has no place for this one character.
    Draft draft = new Draft(sgf.replace('\0', '\uFFFD'), exchange.address());
    for (int counted = BYTES_PER_SAVE; counted < draft.bytes(); counted += BYTES_PER_SAVE) {
      limits.spend(RateLimit.STUDY_SAVES, exchange.address());
    }
    return draft;
  }

  private static @Nullable Object tree(String sgf, TreeForm form) {
    return switch (form) {
      case JSON -> new TreeJson(entry(sgf).asTree());
      case SGF -> sgf;
      case NONE -> null;
    };
  }

  private static byte[] file(String sgf, Format format) {
    WholeAnswer file = new WholeAnswer();
    format.write(entry(sgf), UTF_8, file);
    return file.bytes();
  }

  private static Entry entry(String sgf) {
    return Entries.all(sgf, Hints.NONE).get(0);
  }

  private static TreeForm treeForm(RoutingContext request) {
    return JsonBody.choice("tree", request.request().getParam("tree", "json"), TreeForm.class);
  }

  private static Optional<String> name(RoutingContext request) {
    String name = CheckRequests.parameter(request, "name");
    if (name != null
        && (name.codePointCount(0, name.length()) > MAX_NAME
            || name.chars().anyMatch(Character::isISOControl))) {
      throw JsonBody.wrong("name", "one line of up to " + MAX_NAME + " characters");
    }
    return Optional.ofNullable(name);
  }
}
