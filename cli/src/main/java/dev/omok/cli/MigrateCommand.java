package dev.omok.cli;

import picocli.CommandLine.Command;

/** The help for {@code omok migrate}. */
@Command(
    name = "migrate",
    description = {
      "Move from SQLite to PostgreSQL.",
      "Copies the database of OMOK_DATA_DIR into the empty one of OMOK_DB_URL, and checks the copy."
          + " Stop the server first. The folder is left as it was."
    })
final class MigrateCommand extends ServerCommand {}
