package dev.omok.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The help for {@code omok backup}. */
@Command(
    name = "backup",
    description = "Copy the SQLite database of OMOK_DATA_DIR, even while its server runs.")
final class BackupCommand extends ServerCommand {
  @Parameters(
      paramLabel = "FILE|FOLDER",
      description =
          "The copy, which must not exist yet, or a folder for a copy that is named after its time.")
  @Nullable String target;

  @Option(
      names = "--keep",
      paramLabel = "N",
      description =
          "Then delete the folder's older copies until N are left. It makes the folder if need be.")
  @Nullable Integer keep;
}
