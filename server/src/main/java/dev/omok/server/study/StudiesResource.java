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
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Page;
import dev.omok.server.http.Problem;
import dev.omok.server.http.RateLimit;
import dev.omok.server.http.RateLimiter;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.http.Workers;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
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
import java.io.ByteArrayOutputStream;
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

  /** A save counts once more against its rate limit for each this many characters. */
  private static final int CHARACTERS_PER_SAVE = 100_000;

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
    return save(request, 201, sgf -> store.create(id, owner, name, sgf))
        .thenApply(answer -> answer.header("Location", "/api/v1/studies/" + id).build());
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
    return store
        .load(id)
        .thenCompose(
            whole -> workers.compute(Exchange.of(request), () -> Json.ok(answer(whole, form))));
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
            request, 200, sgf -> store.update(id, Caller.of(request).player(), version, name, sgf))
        .thenApply(Response.ResponseBuilder::build);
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
    return store
        .load(id)
        .thenCompose(
            whole ->
                workers.compute(exchange, () -> CheckRequests.reading(() -> file(whole, format))))
        .thenApply(
            file -> Response.ok(file, type).header("Content-Disposition", disposition).build());
  }

  private CompletableFuture<Response.ResponseBuilder> save(
      RoutingContext request, int status, Function<String, CompletableFuture<Study>> write) {
    Exchange exchange = Exchange.of(request);
    TreeForm form = treeForm(request);
    Hints hints = CheckRequests.hints(request).withMaxTreeNodes(MAX_NODES);
    return workers
        .compute(exchange, () -> CheckRequests.reading(() -> sgf(exchange, hints)))
        .thenCompose(sgf -> write.apply(sgf).thenApply(study -> new Study.Whole(study, sgf)))
        .thenCompose(
            whole -> workers.compute(exchange, () -> Json.response(status, answer(whole, form))));
  }

  private String sgf(Exchange exchange, Hints hints) {
    limits.spend(RateLimit.STUDY_SAVES, exchange.address());
    String sgf = Format.SGF.write(Entries.only(Inputs.entries(exchange.bodyStream(), hints)));
    if (sgf.length() > MAX_CHARACTERS) {
      throw new Problem(
          413, "too-large", "A study may have up to " + MAX_CHARACTERS + " characters as SGF.");
    }
    for (int counted = CHARACTERS_PER_SAVE;
        counted < sgf.length();
        counted += CHARACTERS_PER_SAVE) {
      limits.spend(RateLimit.STUDY_SAVES, exchange.address());
    }
    // PostgreSQL's text has no place for this one character.
    return sgf.replace('\0', '\uFFFD');
  }

  private static Answer answer(Study.Whole whole, TreeForm form) {
    return new Answer(
        whole.study(),
        switch (form) {
          case JSON -> new TreeJson(entry(whole).asTree());
          case SGF -> whole.sgf();
          case NONE -> null;
        });
  }

  private static byte[] file(Study.Whole whole, Format format) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    format.write(entry(whole), UTF_8, file);
    return file.toByteArray();
  }

  private static Entry entry(Study.Whole whole) {
    return Entries.all(whole.sgf(), Hints.NONE).get(0);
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
