package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomocupBrainTest {
  /** Gains a millisecond each time it is read. */
  private final AtomicLong millis = new AtomicLong();

  @Test
  void itOpensInTheCentreAndSaysNothingAfterEnd() {
    assertThat(talk("START 20\r\nBEGIN\r\n\r\nEND\r\nABOUT")).containsExactly("OK", "10,10");
  }

  @Test
  void xIsTheColumn() {
    assertThat(talk("rectstart 9,5\nboard\n4,0,2\n5,0,2\n6,0,2\n7,0,2\n3,0,1\ndone"))
        .containsExactly("OK", "8,0");
  }

  @Test
  void theRuleDecidesWhetherAnOverlineWins() {
    String board =
        "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,2\nDONE\n";
    assertThat(talk("START 15\nINFO rule 0\n" + board)).endsWith("3,0");
    assertThat(talk("START 15\nINFO rule 1\n" + board)).endsWith("4,5");
    assertThat(talk("START 15\nINFO rule 4\n" + board)).endsWith("4,5");
    assertThat(talk("START 15\nINFO rule 4\n" + board.replace("DONE", "9,7,2\nDONE")))
        .endsWith("3,0");
  }

  @Test
  void aMoveKeepsWithinTheTurnLimit() {
    talk("INFO timeout_turn 100\nSTART 15\nTURN 7,7");
    assertThat(millis.get()).isBetween(40L, 90L);
  }

  @Test
  void aMoveTakesOnlyAShareOfTheMatchTimeLeft() {
    talk(
        "START 15\nINFO timeout_turn 30000\nINFO timeout_match 90000\nINFO time_left 1200\nTURN 7,7");
    assertThat(millis.get()).isBetween(40L, 90L);
  }

  @Test
  void takebackAndRestartFreePoints() {
    assertThat(talk("START 15\nBEGIN\nTAKEBACK 7,7\nBEGIN\nRESTART\nPLAY 7,7"))
        .containsExactly("OK", "7,7", "OK", "7,7", "OK", "7,7");
  }

  @Test
  void inSwap2ItProposesThreeStonesOrTakesTheBetterColour() {
    String start = "START 15\nINFO timeout_turn 200\nSWAP2BOARD\n";
    assertThat(talk(start + "DONE").get(1).split(" ")).hasSize(3).doesNotHaveDuplicates();
    assertThat(talk(start + "7,7\n0,0\n8,8\nDONE")).endsWith("SWAP");
    assertThat(talk(start + "0,0\n7,7\n14,0\nDONE").get(1)).matches("\\d+,\\d+");
  }

  @Test
  void aBadCommandIsRefusedAndPlayGoesOn() {
    assertThat(
            talk(
                """
                BEGIN
                START 27
                START 15
                DANCE
                INFO timeout_turn soon
                TURN 15,0
                TURN h8
                BOARD
                1,1,1
                1,1,2
                DONE
                BEGIN
                TURN 7,7
                INFO rule 2
                BEGIN
                """))
        .containsExactly(
            "ERROR there is no board yet; send START first",
            "ERROR a side is 5 to 26",
            "OK",
            "UNKNOWN DANCE is not a command",
            "ERROR 15,0 is off the board",
            "ERROR expected x,y but found 'h8'",
            "ERROR 1,1 is taken",
            "7,7",
            "ERROR 7,7 is taken",
            "ERROR continuous games are not supported");
  }

  @Test
  void underRule8ASixIsMadeAndBlockedButUnderRule9ItIsNot() {
    String six =
        "BOARD\n0,0,A\n1,0,A\n2,0,A\n4,0,A\n5,0,A\n9,9,B\n9,10,B\n9,11,B\n0,14,B\n14,0,B\nDONE";
    String ours = six.replace(",B", ",2").replace(",A", ",1");
    String theirs = six.replace(",B", ",1").replace(",A", ",2");
    assertThat(talk("START 15\nINFO rule 8\n" + ours)).endsWith("3,0");
    assertThat(talk("START 15\nINFO rule 8\n" + theirs)).endsWith("3,0");
    assertThat(talk("START 15\nINFO rule 9\n" + theirs).get(1)).isIn("9,8", "9,12");
  }

  @Test
  void yixinBoardSetsAPositionInSilenceAndIsShownBlacksForbiddenPoints() {
    String blackToMove = "yxboard\n7,6,1\n0,0,2\n7,8,1\n0,2,2\n6,7,1\n0,4,2\n8,7,1\n0,6,2\ndone\n";
    assertThat(talk("yxshowinfo\nSTART 15 15\nINFO rule 2\n" + blackToMove + "yxshowforbid"))
        .containsExactly("OK", "FORBID 0707.");
    assertThat(talk("START 15 15\nINFO rule 0\n" + blackToMove + "yxshowforbid"))
        .containsExactly("OK", "FORBID .");
  }

  @Test
  void afterYxboardTheManagerMayMoveForTheSideToMove() {
    String three = "yxboard\n7,5,1\n7,4,2\n7,6,1\n0,2,2\n7,7,1\n0,9,2\ndone\n";
    assertThat(talk("START 15 15\n" + three + "turn 7,8")).containsExactly("OK", "7,9");
  }

  @Test
  void yixinBoardGivesTheWidthFirstButTheRowFirst() {
    assertThat(talk("START 9 5\nPLAY 4,8\nPLAY 8,4"))
        .containsExactly("OK", "4,8", "ERROR 8,4 is off the board");
  }

  @Test
  void yxstopEndsTheSearchBeforeItWithAMove() {
    assertThat(talk("START 15 15\nINFO timeout_turn 2000000\nTURN 7,7\nyxstop").get(1))
        .matches("\\d+,\\d+");
    assertThat(millis.get()).isLessThan(100_000);
  }

  @Test
  void aFirstMoveThatWasAskedForAtOncePaysForTheStart() {
    GomocupClock clock = new GomocupClock(() -> millis.get() * 1_000_000, Duration.ofMillis(400));
    millis.set(50);
    assertThat(clock.left(Duration.ofSeconds(1), 10_000_000)).hasMillis(530);
    millis.set(900);
    assertThat(clock.left(Duration.ofSeconds(1), 890_000_000)).hasMillis(970);
    assertThat(clock.left(Duration.ofMillis(30), 890_000_000)).hasMillis(5);
    clock.moved();
    assertThat(clock.left(Duration.ofSeconds(1), 10_000_000)).hasMillis(1000);
  }

  @Test
  void theHashTableGetsAShareOfTheMemoryLimitAndTheEngineStillPlays() {
    GomocupSettings settings = new GomocupSettings();
    settings.read("max_memory 33554432");
    assertThat(settings.maxTableBytes()).isEqualTo(2 << 20);
    assertThat(talk("START 15\nINFO max_memory 1\nINFO max_node 5000\nTURN 7,7").get(1))
        .matches("\\d+,\\d+");
    assertThat(millis.get()).isLessThan(1000);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "50, 25", "100, 75", "1000, 975", "30000, 29975"})
  void everyTurnKeepsTimeInReserve(int limit, int used) {
    GomocupSettings settings = new GomocupSettings();
    settings.read("timeout_turn " + limit);
    assertThat(settings.timeForMove()).hasMillis(used);
  }

  private List<String> talk(String commands) {
    StringWriter answers = new StringWriter();
    new GomocupBrain(5, 1, null, () -> millis.incrementAndGet() * 1_000_000)
        .serve(commands.lines().iterator(), new PrintWriter(answers));
    return answers.toString().lines().toList();
  }
}
