package dev.omok.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command that has only its help here. The launcher hands it to the server's program. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command
abstract class ServerCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;

  @Override
  public Integer call() {
    omok.terminal()
        .complain(
            "this program has no server in it; run '"
                + command.name()
                + "' with the omok launcher script");
    return Main.WRONG_USAGE;
  }
}
