package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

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

  private List<String> talk(String commands) {
    StringWriter answers = new StringWriter();
    new GomocupBrain(5, 1, null, () -> millis.incrementAndGet() * 1_000_000)
        .serve(commands.lines().iterator(), new PrintWriter(answers));
    return answers.toString().lines().toList();
  }
}
