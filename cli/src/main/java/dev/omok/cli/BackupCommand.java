package dev.omok.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The help for {@code omok backup}. */
@Command(
    name = "backup",
    description = "Copy the SQLite database of OMOK_DATA_DIR, even while its server runs.")
final class BackupCommand extends ServerCommand {
  @Parameters(paramLabel = "FILE", description = "The copy. It must not exist yet.")
  @Nullable String file;
}
