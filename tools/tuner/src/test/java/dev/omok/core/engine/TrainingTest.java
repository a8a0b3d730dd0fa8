package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Backpropagation.Loss;
import dev.omok.core.engine.Network.Role;
import dev.omok.core.engine.TrainingGame.Ply;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  private static final Network TRAINED = Network.trained();

  @TempDir Path folder;

  @Test
  void trainingFromNothingLearnsToScoreGamesThatItNeverSaw() throws IOException {
    TrainCommand train = new TrainCommand();
    train.out = folder.resolve("network.bin");
    train.gamesFile = folder.resolve("games.txt");
    train.rounds = 2;
    train.games = 50;
    train.nodes = 50;
    train.epochs = 5;
    train.rate = 0.03;
    train.call();

    List<Sample> unseen = samples(30);
    Loss before = new Backpropagation(Trainer.untrained(new Random(1)), unseen).loss();
    Loss after = new Backpropagation(Network.parse(Files.readAllBytes(train.out)), unseen).loss();

    assertThat(after.value()).isLessThan(before.value());
    assertThat(new GameFile(train.gamesFile).read()).hasSize(100);
  }

  @Test
  void fittingLearnsTheScoresAndMovesOfItsSamples() {
    List<Sample> samples = samples(10);
    Network untrained = Trainer.untrained(new Random(1));
    Network fitted = new Trainer(untrained).fit(samples, 60, 0.02, new Random(1));

    Loss before = new Backpropagation(untrained, samples).loss();
    Loss after = new Backpropagation(fitted, samples).loss();
    assertThat(after.value()).isLessThan(before.value() / 2);
    assertThat(after.policy()).isLessThan(before.policy() / 2);
  }

  @Test
  void theTrainerSeesThePositionThatTheEngineDoes() {
    for (Sample sample : samples(5)) {
      TrainingGame game = sample.game();
      List<Point> stones =
          game.plies().stream().limit(sample.ply()).map(ply -> Cell.point(ply.played())).toList();
      SearchBoard board =
          new SearchBoard(TRAINED, BalancedOpenings.after(game.rule(), game.size(), stones));
      Head head = TRAINED.head(Role.of(game.rule(), sample.mover()));
      new SampleBoard().load(sample, TRAINED.embedding(game.rule()), head.inputs);
      head.forward();

      assertThat((int) (head.value() * Score.UNIT)).isEqualTo(board.evaluation().score());
    }
  }

  @Test
  void aResultCountsOnlyBackToTheLastSlip() {
    List<Ply> plies = List.of(new Ply(0, 0, 0), new Ply(1, 9, 0), new Ply(2, 2, 0));
    List<Sample> lastFirst = Sample.of(new TrainingGame(Rule.STANDARD, 15, 2, plies));

    assertThat(lastFirst.get(0).chance()).isCloseTo(0.85f, within(1e-6f));
    assertThat(lastFirst.get(1).chance()).isEqualTo(0.5f);
    assertThat(lastFirst.get(2).chance()).isEqualTo(0.5f);
  }

  @Test
  void aStoredNetworkReadsBackTheSame() {
    assertThat(Network.parse(TRAINED.bytes()).weights()).isEqualTo(TRAINED.weights());
  }

  @Test
  void aGameThatWasCutOffIsNamedByItsLine() throws IOException {
    Path path = Files.writeString(folder.resolve("games.txt"), "RENJU 15 1 0 0 0\nRENJU 15 1 0");

    assertThatIOException().isThrownBy(new GameFile(path)::read).withMessageContaining("line 2: ");
  }

  private static List<Sample> samples(int games) {
    SelfPlay play = new SelfPlay(TRAINED, 100, new SplittableRandom(1));
    return Stream.generate(play::trainingGame)
        .limit(games)
        .flatMap(game -> Sample.of(game).stream())
        .toList();
  }
}
