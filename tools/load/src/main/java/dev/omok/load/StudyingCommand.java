package dev.omok.load;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What reviews and analysis boards cost those who play, against each other or the computer. */
@Command(
    name = "studying",
    description = "Times moves alone and beside 20 reviews and 20 analysis boards, in turns.")
final class StudyingCommand implements Callable<Integer> {
  private static final int GAMES = 1000;
  private static final int STUDENTS = 20;
  private static final Duration WARM_UP = Duration.ofSeconds(15);
  private static final Duration STRETCH = Duration.ofSeconds(5);

  @Option(names = "--rounds", description = "Turns of each (default: ${DEFAULT-VALUE}).")
  private int rounds = 3;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(null);
        Child server = Child.server(Child.JAR, store);
        Crowd crowd = new Crowd(server, true);
        Callers player = new Callers(server)) {
      try (Students students = new Students(server, STUDENTS, STUDENTS)) {
        crowd.warmUp(GAMES / 2, WARM_UP);
        System.out.println("warming up: " + students.summary());
      }
      crowd.growTo(GAMES);
      Rounds median = new Rounds();
      Rounds computer = new Rounds();
      for (int round = 0; round < rounds; round++) {
        Sample alone = crowd.paced(STRETCH);
        double thoughtAlone = player.computersReplyMs();
        try (Students students = new Students(server, STUDENTS, STUDENTS)) {
          median.add(alone.percentileMs(50), crowd.paced(STRETCH).percentileMs(50));
          computer.add(thoughtAlone, player.computersReplyMs());
          System.out.println(students.summary());
        }
      }
      System.out.println("a move's median in ms (target: at most 1.2 times): " + median);
      System.out.println("the computer's reply in ms, at level 5: " + computer);
      return crowd.faults().isEmpty() ? 0 : 1;
    }
  }
}
