package dev.omok.server.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.omok.core.format.Format;
import dev.omok.server.check.HintsQuery;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Download;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.http.Parameters;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.WholeAnswer;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.study.StudyStore.Draft;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Saving, listing, reading and downloading studies. A body is a record in any format. */
@Path("/api/v1/studies")
public final class StudiesResource {
  private static final int MAX_FILE_BYTES = 4 * RouteLimits.MIB;
  private static final int MAX_NAME = 80;

  record StudyPage(List<Study> studies, int page, boolean more) {}

  /** The parameters of a save. */
  public record SaveQuery(
      @QueryParam("name") @Nullable String name,
      @QueryParam("tree") @DefaultValue("json") StudyWithTree.TreeForm tree) {
    Optional<String> checkedName() {
      String text = Parameters.line("name", requireNonNullElse(name, ""), MAX_NAME);
      return Optional.of(text).filter(given -> !given.isEmpty());
    }
  }

  private final StudyStore store;
  private final Drafts drafts;

  StudiesResource(StudyStore store, Drafts drafts) {
    this.store = store;
    this.drafts = drafts;
  }

  @POST
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, lane = Lane.LARGE)
  @ResponseStatus(201)
  @Operation(
      summary = "Save a record as a study",
      description = "A repeat with the same `key`, which is any text, makes no second study.")
  public RestResponse<StudyWithTree> createStudy(
      @BeanParam SaveQuery query,
      @BeanParam HintsQuery hints,
      @QueryParam("key") @Nullable String key,
      InputStream record,
      @Context Caller caller,
      @Context Exchange exchange) {
    String name = query.checkedName().orElse("Untitled");
    Draft draft = drafts.read(record, hints.hints(), exchange.address());
    Object tree = StudyWithTree.tree(draft.sgf(), query.tree());
    Study study = store.create(drafts.newId(caller.id(), key), caller.player(), name, draft).join();
    return RestResponse.ResponseBuilder.create(
            RestResponse.Status.CREATED, new StudyWithTree(study, tree))
        .header("Location", "/api/v1/studies/" + study.id())
        .build();
  }

  @GET
  @Access(Role.SIGNED_IN)
  @Operation(summary = "List my studies, the last saved first")
  public StudyPage listStudies(@BeanParam PageQuery paging, @Context Caller caller) {
    Page page = paging.page();
    List<Study> studies = store.of(caller.player(), page).join();
    return new StudyPage(page.shown(studies), page.number(), page.hasMore(studies));
  }

  @GET
  @Path("{id}/record")
  @RouteLimits(anyOrigin = true, lane = Lane.LARGE)
  @Operation(summary = "Download a study")
  public Download downloadStudy(
      @PathParam("id") String id, @QueryParam("format") @DefaultValue("sgf") Format format) {
    WholeAnswer file = new WholeAnswer();
    format.write(Study.entry(store.load(id).join().sgf()), UTF_8, file);
    return new Download(format, "omok-" + id, file.bytes());
  }

  @GET
  @Path("{id}")
  @RouteLimits(anyOrigin = true, lane = Lane.LARGE)
  @Operation(summary = "Read a study")
  public StudyWithTree getStudy(
      @PathParam("id") String id,
      @QueryParam("tree") @DefaultValue("json") StudyWithTree.TreeForm form) {
    Study.Whole whole = store.load(id).join();
    return new StudyWithTree(whole.study(), StudyWithTree.tree(whole.sgf(), form));
  }

  @PUT
  @Path("{id}")
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, lane = Lane.LARGE)
  @Operation(
      summary = "Replace my study's tree",
      description =
          "`version` is the one that was changed. Any but the latest gets a 409, stale-version.")
  public StudyWithTree updateStudy(
      @PathParam("id") String id,
      @QueryParam("version") @Range(min = 1, max = 999_999_999) Integer version,
      @BeanParam SaveQuery query,
      @BeanParam HintsQuery hints,
      InputStream record,
      @Context Caller caller,
      @Context Exchange exchange) {
    if (version == null) {
      throw Refused.invalid(
          "Add \"version\" to the query: the version that you have changed, as in ?version=1.");
    }
    Optional<String> name = query.checkedName();
    Draft draft = drafts.read(record, hints.hints(), exchange.address());
    Object tree = StudyWithTree.tree(draft.sgf(), query.tree());
    return new StudyWithTree(store.update(id, caller.player(), version, name, draft).join(), tree);
  }

  @DELETE
  @Path("{id}")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Delete my study")
  public void deleteStudy(@PathParam("id") String id, @Context Caller caller) {
    store.delete(id, caller.player()).join();
  }
}
