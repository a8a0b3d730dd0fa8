package dev.omok.server.study;

import dev.omok.core.board.Color;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.study.ExerciseStore.Finisher;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;

/** Setting a study as an exercise, and finishing one. The page plays it, from the study's tree. */
@Path("/api/v1/studies/{id}/exercise")
public final class ExercisesResource {
  /** Per address. */
  private static final RateLimit FINISHES =
      new RateLimit(600, Duration.ofMinutes(10), "finished exercises");

  /** As many as a record can have. */
  private static final int MAX_PLY = 2000;

  record NewExercise(Color color, Optional<@Range(min = 0, max = MAX_PLY) Integer> ply) {}

  record Finish(@Range(min = 0, max = 999_999) int mistakes) {}

  record FinisherPage(List<Finisher> finishers, int page, boolean more) {}

  private final ExerciseStore exercises;
  private final RateLimiter limits;

  ExercisesResource(ExerciseStore exercises, RateLimiter limits) {
    this.exercises = exercises;
    this.limits = limits;
  }

  @PUT
  @Access(Role.PLAYER)
  @Operation(
      summary = "Set my study as an exercise",
      description =
          "Pupils play `color`, after `ply` moves of the main line. A change of either empties the list of finishers.")
  public Exercise setExercise(
      @PathParam("id") String id, NewExercise asked, @Context Caller caller) {
    Exercise exercise = new Exercise(asked.color(), asked.ply().orElse(0));
    return exercises.set(id, caller.player(), exercise).join();
  }

  @DELETE
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Make my exercise a plain study again, and forget who has finished it")
  public void endExercise(@PathParam("id") String id, @Context Caller caller) {
    exercises.end(id, caller.player()).join();
  }

  @POST
  @Path("finishers")
  @Access(Role.PLAYER)
  @Operation(
      summary = "Tell an exercise's owner that I have finished it",
      description = "Only the first time counts.")
  public void finishExercise(
      @PathParam("id") String id,
      Finish finish,
      @Context Caller caller,
      @Context Exchange exchange) {
    limits.spend(FINISHES, exchange.address());
    exercises.finish(id, caller.player(), finish.mistakes()).join();
  }

  @GET
  @Path("finishers")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "List who has finished my exercise, the first to do so first")
  public FinisherPage listFinishers(
      @PathParam("id") String id, @BeanParam PageQuery paging, @Context Caller caller) {
    Page page = paging.page();
    List<Finisher> finishers = exercises.finishers(id, caller.player(), page).join();
    return new FinisherPage(page.shown(finishers), page.number(), page.hasMore(finishers));
  }
}
