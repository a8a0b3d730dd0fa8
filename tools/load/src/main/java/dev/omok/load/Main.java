package dev.omok.load;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The load driver's commands. */
@Command(
    name = "tools/load/run",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      PlayCommand.class,
      SwissCommand.class,
      TailCommand.class,
      SoakCommand.class,
      ThinkingCommand.class,
      StudyingCommand.class,
      PicturesCommand.class,
      SignInsCommand.class,
      ClassCommand.class,
      HistoryCommand.class,
      ExplorerCommand.class,
      CompareCommand.class,
      FootprintCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }
}
