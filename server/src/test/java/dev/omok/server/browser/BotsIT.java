package dev.omok.server.browser;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code omok bot}, and the bot in the docs, as processes of their own. */
@QuarkusIntegrationTest
class BotsIT extends BrowserTest {
  private static final Path OMOK = Path.of("../cli/target/omok.jar");

  /**
   * Plays along the top row, dies on its second move, and logs all that it is told. Like the
   * protocol's templates, it refuses a stone on a point that it has not been told to clear.
   */
  private static final String FRAIL_ENGINE =
      """
      put() { case $taken in *" $1 "*) echo "ERROR $1 is taken" | tee -a "$log" ;; esac; taken="$taken $1 "; }
      reply() {
        [ $own = 1 ] && mkdir "$log.died" 2>/dev/null && exit 1
        echo "SUGGEST $own,0"
      }
      log=$1
      while read -r line; do
        echo "$line$OMOK_TOKEN" >>"$log"
        case $line in
          'START 9') echo 'ERROR too small' ;;
          START* | RESTART) own=0 taken=''; echo 'MESSAGE hello'; echo 'OK - ready' ;;
          TURN*) put "${line#* }"; reply ;;
          PLAY*) put "${line#* }"; own=$((own + 1)); echo "${line#* }" ;;
          *,*,1) put "${line%,*}"; own=$((own + 1)) ;;
          *,*,2) put "${line%,*}" ;;
          BEGIN | DONE) reply ;;
          END) exit ;;
        esac
      done
      """;

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void endBots() {
    started.forEach(Process::destroy);
  }

  @Test
  void omoksOwnEngineFinishesAGameAgainstABrowser() throws IOException {
    String name = Member.freeName("engine");
    run(Api.local().bot(name), bot(site(), omok("engine")));
    Visitor visitor = stranger().open("/").press("Challenge by name").press(name);

    visitor.press("Send the challenge");
    // Scattered stones, which stop nothing.
    for (String point : "a1 a4 a7 a10 a13 a16 a19 d19 g19 j19".split(" ", -1)) {
      visitor.page().waitForSelector(".board.playable, [data-id=new-game]");
      if (visitor.find("[data-id=new-game]").count() == 0) {
        visitor.play(point);
      }
    }

    visitor.sees("You lost");
  }

  @Test
  void aBotOutlivesItsEnginesCrashADroppedLinkAndARestart() throws Exception {
    Path told = folder.resolve("told");
    try (ServerProcess server = new ServerProcess(folder)) {
      Api api = server.start();
      network().leadTo(api.port());
      run(
          api.bot("frail"),
          bot(network().address(), List.of("sh", "-c", FRAIL_ENGINE, "sh", told.toString())));
      Person person = api.person("Person");
      for (String unfit : List.of("'size':9", "'rule':'omok'", "'opening':'pro'")) {
        String declined = person.create("{'opponent':'frail'," + unfit + "}");
        awaitGame(api, declined, "/result/reason", "aborted");
      }
      String game =
          person.create(
              "{'opponent':'frail','color':'white','rule':'renju','clock':{'initialSeconds':300}}");

      reply(person, game, 2);
      reply(person, game, 4);
      network().cut();
      network().mend();
      reply(person, game, 6);
      server.kill();
      person = person.on(server.start());
      network().leadTo(server.api().port());
      reply(person, game, 8);

      awaitGame(server.api(), game, "/result/winner", "black");
      await().untilAsserted(() -> assertThat(Files.readAllLines(told)).last().isEqualTo("END"));
    }
    assertThat(folder.resolve("told.died")).exists();
    assertThat(Files.readAllLines(told))
        .contains(
            "START 15",
            "INFO rule 4",
            "INFO timeout_match 300000",
            "INFO time_left 299500",
            "1,9,2",
            "TURN 3,9")
        .noneMatch(line -> line.startsWith("ERROR"));
  }

  @Test
  void abandonedGamesKeepNobodyFromAnEngineAndARematchIsPlayed() throws IOException {
    Path told = folder.resolve("told");
    Files.createDirectory(folder.resolve("told.died"));
    String name = Member.freeName("shared");
    run(
        Api.local().bot(name),
        bot(site(), List.of("sh", "-c", FRAIL_ENGINE, "sh", told.toString())));
    String challenge = "{'opponent':'" + name + "','color':'white'}";
    Person absent = Api.local().person("Absent");
    String first = absent.create(challenge);
    awaitGame(Api.local(), first, "/nextPly", "2");
    awaitGame(Api.local(), absent.create(challenge), "/nextPly", "2");

    Person person = Api.local().person("Present");
    String game = person.create(challenge);
    reply(person, game, 2);
    reply(person, game, 4);
    reply(absent, first, 2);
    awaitGame(Api.local(), first, "/nextPly", "4");
    person.act(game, "{'type':'resign'}").statusCode(200);
    person.act(game, "{'type':'offer','kind':'rematch'}").statusCode(200);

    await().until(() -> Api.local().game(game).hasNonNull("rematch"));
    String rematch = Api.local().game(game).path("rematch").asText();
    reply(person, rematch, 1);
    awaitGame(Api.local(), rematch, "/nextPly", "3");
    assertThat(Files.readAllLines(told))
        .contains("RESTART")
        .noneMatch(line -> line.startsWith("ERROR"));
  }

  @Test
  void aChallengerIsToldWhyTheBotDeclines() throws IOException {
    String name = Member.freeName("picky");
    List<String> command = bot(site(), List.of("true"));
    command.add(command.indexOf("--"), "--rules=renju");
    run(Api.local().bot(name), command);
    Visitor visitor = stranger().open("/").press("Challenge by name").press(name);

    visitor.press("Send the challenge");

    visitor.sees(
        "The challenge was declined or withdrawn. “I do not play the standard rule, only these: renju.”");
  }

  @Test
  void aBotPlaysEitherPartOfSwap2() throws IOException {
    String name = Member.freeName("swapper");
    List<String> command = bot(site(), omok("engine"));
    command.add(command.indexOf("--"), "--swap2");
    run(Api.local().bot(name), command);
    Person person = Api.local().person("Opener");
    String challenge = "{'opponent':'" + name + "','opening':'swap2','size':15,'color':'%s'}";
    String theirs = person.create(challenge.formatted("white"));
    String mine = person.create(challenge.formatted("black"));

    awaitGame(Api.local(), mine, "/status", "playing");
    IntStream.rangeClosed(1, 3).forEach(ply -> person.act(mine, move(ply, ply, 4 * ply)));
    awaitGame(Api.local(), mine, "/phase", "play");
    awaitGame(Api.local(), theirs, "/phase", "choose-or-place");
  }

  @Test
  void aPersonsTokenIsRefused() throws Exception {
    Process bot = run(Api.local().person("Human"), bot(site(), List.of("true")));

    assertThat(bot.waitFor()).isOne();
    assertThat(folder.resolve("log")).content().contains("Human is not a bot");
  }

  @Test
  void theBotInTheDocsAcceptsAndPlays() throws IOException {
    Matcher code =
        Pattern.compile("(?s)```python\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/bots.md")));
    assertThat(code.find()).isTrue();
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/python3")), "needs Python");
    String name = Member.freeName("docs");
    run(Api.local().bot(name), List.of("/usr/bin/python3", "-c", code.group(1), site()));
    Person person = Api.local().person("Reader");

    String game = person.create("{'opponent':'" + name + "','color':'white'}");

    reply(person, game, 2);
    awaitGame(Api.local(), game, "/nextPly", "4");
  }

  private static void reply(Person person, String game, int ply) {
    awaitGame(person.api(), game, "/nextPly", "" + ply);
    person.act(game, move(ply, 10, ply)).statusCode(200);
  }

  private static void awaitGame(Api api, String game, String place, String value) {
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() -> assertThat(api.game(game).at(place).asText()).isEqualTo(value));
  }

  private static List<String> omok(String... arguments) {
    assumeTrue(Files.exists(OMOK), "needs the cli module to be built");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", OMOK.toString()));
    command.addAll(List.of(arguments));
    return command;
  }

  private static List<String> bot(String server, List<String> engine) {
    List<String> command = omok("bot", "--server", server, "--move-ms", "100", "--");
    command.addAll(engine);
    return command;
  }

  private Process run(Person account, List<String> command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    builder.environment().put("OMOK_TOKEN", account.token());
    Process process = builder.start();
    started.add(process);
    return process;
  }
}
