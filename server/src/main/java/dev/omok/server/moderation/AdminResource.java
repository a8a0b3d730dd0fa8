package dev.omok.server.moderation;

import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.player.Access;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import dev.omok.server.player.Subject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The operator's routes, which exist only with {@code OMOK_ADMIN_TOKEN}. */
@Path("/api/v1/admin")
public final class AdminResource {
  record ReportPage(List<ReportStore.Report> reports, int page, boolean more) {}

  record SubjectPage(List<Subject> players, int page, boolean more) {}

  record LogPage(List<OperatorLog.LoggedAct> entries, int page, boolean more) {}

  private final ReportStore reports;
  private final Moderator moderator;
  private final OperatorLog log;

  AdminResource(ReportStore reports, Moderator moderator, OperatorLog log) {
    this.reports = reports;
    this.moderator = moderator;
    this.log = log;
  }

  @GET
  @Path("reports")
  @Access(Role.OPERATOR)
  @Operation(summary = "List the open reports, the oldest first")
  public ReportPage listReports(@BeanParam PageQuery paging) {
    Page page = paging.page();
    List<ReportStore.Report> open = reports.open(page);
    return new ReportPage(page.shown(open), page.number(), page.hasMore(open));
  }

  @DELETE
  @Path("reports/{id}")
  @Access(Role.OPERATOR)
  @Operation(summary = "Close a report, which deletes it")
  public void closeReport(@PathParam("id") String id) {
    moderator.closeReport(id);
  }

  @GET
  @Path("players")
  @Access(Role.OPERATOR)
  @Operation(summary = "Find guests and accounts by a part of their name")
  public SubjectPage findPlayers(@QueryParam("name") String name, @BeanParam PageQuery paging) {
    Page page = paging.page();
    List<Subject> found = moderator.search(PlayerNames.guestName(name == null ? "" : name), page);
    return new SubjectPage(page.shown(found), page.number(), page.hasMore(found));
  }

  @GET
  @Path("players/{playerId}")
  @Access(Role.OPERATOR)
  @Operation(summary = "Look up a player")
  public Moderator.Dossier getSanctions(@PathParam("playerId") String idOrUsername) {
    return moderator.find(idOrUsername);
  }

  @POST
  @Path("players/{playerId}/actions")
  @Access(Role.OPERATOR)
  @Operation(
      summary = "Silence, ban, rename or erase a player, clear their listings or bar their address")
  public Moderator.Dossier moderate(
      @PathParam("playerId") String player, Moderator.OperatorAct act) {
    return moderator.perform(player, act);
  }

  @GET
  @Path("log")
  @Access(Role.OPERATOR)
  @Operation(summary = "List the operator's acts, the latest first")
  public LogPage listActs(@BeanParam PageQuery paging) {
    Page page = paging.page();
    List<OperatorLog.LoggedAct> acts = log.latest(page);
    return new LogPage(page.shown(acts), page.number(), page.hasMore(acts));
  }
}
