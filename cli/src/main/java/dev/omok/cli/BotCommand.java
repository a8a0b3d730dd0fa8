package dev.omok.cli;

import dev.omok.cli.bot.Bot;
import dev.omok.cli.bot.Server;
import dev.omok.core.rules.Rule;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok bot}. */
@Command(
    name = "bot",
    showEndOfOptionsDelimiterInUsageHelp = true,
    description = {
      "Put a Gomocup engine online, until this command is ended.",
      Bot.TOKEN_VARIABLE + " holds the token of a bot account."
    },
    exitCodeList = {"1:the server refused the token", "2:wrong usage"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class BotCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec spec;

  @Option(
      names = "--server",
      required = true,
      paramLabel = "URL",
      description = "The site, such as http://localhost:8080.")
  private URI server;

  @Option(
      names = "--rules",
      split = ",",
      paramLabel = "RULE",
      defaultValue = "standard,freestyle,renju",
      description =
          "What the engine plays; also caro and freestyle-caro. Default: ${DEFAULT-VALUE}.")
  private List<Rule> rules;

  @Option(names = "--swap2", description = "Accept Swap2 too. The engine must know SWAP2BOARD.")
  private boolean swap2;

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Engines that think at once, and games with a clock. Default: ${DEFAULT-VALUE}.")
  private int games = 2;

  @Option(
      names = "--move-ms",
      paramLabel = "N",
      description = "The longest time for a move. Default: ${DEFAULT-VALUE}.")
  private int moveMs = 2000;

  @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The engine and its arguments.")
  private List<String> command;

  @Override
  public Integer call() throws InterruptedException {
    String token = System.getenv().getOrDefault(Bot.TOKEN_VARIABLE, "").strip();
    require(
        server.getHost() != null && List.of("http", "https").contains("" + server.getScheme()),
        "--server is an address such as http://localhost:8080");
    require(games >= 1 && moveMs >= 1, "--games and --move-ms are 1 or more");
    require(Bot.POSSIBLE_RULES.containsAll(rules), "the Gomocup protocol has no omok rule");
    require(
        token.matches("\\p{Graph}+"),
        "set " + Bot.TOKEN_VARIABLE + " to the token of a bot account");
    Bot.Options options =
        new Bot.Options(command, Set.copyOf(rules), swap2, games, Duration.ofMillis(moveMs));
    try {
      new Bot(new Server(server, token), options, omok.terminal()::complain).run();
    } catch (Server.Refusal refusal) {
      omok.terminal().complain(refusal.getMessage());
    }
    return Main.BAD_INPUT;
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
