package dev.omok.server.usage;

import dev.omok.server.platform.db.Backup;
import dev.omok.server.platform.db.Database;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.File;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** What the operator's page shows of the site's growth and its backups. */
@Path("/api/v1/admin/usage")
public final class UsageResource {
  /**
   * @param freeBytes on the data folder's disk; empty on PostgreSQL
   * @param lastBackup when {@code omok backup} last succeeded
   */
  record Usage(
      List<UsageStore.UsageDay> days, Optional<Long> freeBytes, Optional<Instant> lastBackup) {}

  private final UsageStore store;
  private final Database database;
  private final File folder;

  UsageResource(
      UsageStore store, Database database, @ConfigProperty(name = "omok.data-dir") String folder) {
    this.store = store;
    this.database = database;
    this.folder = new File(folder);
  }

  @GET
  @Access(Role.OPERATOR)
  @Operation(
      summary = "Get the last month's players, games and disk, and the time of the last backup")
  public Usage getUsage() {
    Optional<File> local = Optional.of(folder).filter(any -> !database.isShared());
    return new Usage(
        store.lastMonth(),
        local.map(File::getUsableSpace),
        local.flatMap(data -> Backup.lastTaken(data.toPath())));
  }
}
