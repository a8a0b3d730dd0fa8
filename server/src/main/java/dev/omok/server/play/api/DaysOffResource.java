package dev.omok.server.play.api;

import dev.omok.server.play.store.DaysOff;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;

/** A player's days off from their slow games. */
@Path("/api/v1/players/me/days-off")
public final class DaysOffResource {
  record NewDaysOff(@Range(min = 1, max = DaysOff.PER_YEAR) Integer days) {}

  private final DaysOff daysOff;

  DaysOffResource(DaysOff daysOff) {
    this.daysOff = daysOff;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "Get how many days off I have left")
  public DaysOff.Allowance getDaysOff(@Context Caller caller) {
    return daysOff.of(caller.id()).join();
  }

  @PUT
  @Access(Role.PLAYER)
  @Operation(summary = "Stop my clocks in slow games for some days, from now")
  public DaysOff.Allowance takeDaysOff(NewDaysOff asked, @Context Caller caller) {
    return daysOff.take(caller.id(), asked.days()).join();
  }

  @DELETE
  @Access(Role.PLAYER)
  @Operation(summary = "End my days off early")
  public DaysOff.Allowance endDaysOff(@Context Caller caller) {
    return daysOff.end(caller.id()).join();
  }
}
