package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.omok.core.engine.Backpropagation.Loss;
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
  void trainingFromNothingLearnsToScoreGamesThatItNeverSaw() throws Exception {
    List<TrainingGame> unseen = games(30);
    Loss before = new Backpropagation(Trainer.untrained(new Random(1)), unseen).loss();
    Loss after = new Backpropagation(Network.parse(train("run", 10, 2)), unseen).loss();

    assertThat(after.value()).isLessThan(before.value());
  }

  @Test
  void aRunThatWasCutOffEndsAsIfItHadNotBeenOnAnyNumberOfThreads() throws Exception {
    train("stopped", 1, 1);
    Files.writeString(folder.resolve("stopped/round-002.txt"), "RENJU 15 1 0");

    assertThat(train("stopped", 2, 1)).isEqualTo(train("whole", 2, 2));
  }

  @Test
  void aRunWithNothingToFitWritesNoNetwork() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> train("empty", 0, 1))
        .withMessageContaining("less than --rounds");
    assertThat(folder.resolve("empty/network.bin")).doesNotExist();
  }

  @Test
  void aRunDoesNotGoOnWithOtherOptions() throws IOException {
    new TrainingRun(folder.resolve("run")).begin("--seed 7");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> train("run", 1, 1))
        .withMessageContaining("holds a run with --seed 7.");
  }

  @Test
  void fittingLearnsTheScoresAndMovesOfItsGames() {
    List<TrainingGame> games = games(30);
    Network untrained = Trainer.untrained(new Random(1));
    Network fitted = new Trainer(untrained).fit(games, 50, 0.008, new Random(1));

    Loss before = new Backpropagation(untrained, games).loss();
    Loss after = new Backpropagation(fitted, games).loss();
    assertThat(after.value()).isLessThan(before.value() / 2);
    assertThat(after.policy()).isLessThan(before.policy() / 2);
  }

  @Test
  void thePatternsGradientForTheScorePointsUphill() {
    List<TrainingGame> games = games(10);
    Network untrained = Trainer.untrained(new Random(1));
    Backpropagation here = new Backpropagation(untrained, games);
    float[] downhill = untrained.weights();
    float[] uphill = untrained.weights();
    for (int i = 0; i < Network.SHARED; i++) {
      boolean forScore = i % Network.CHANNELS < Network.VALUE_CHANNELS;
      float step = forScore ? Math.signum(here.gradient()[i]) / Embedding.UNIT : 0;
      downhill[i] -= step;
      uphill[i] += step;
    }

    assertThat(here.loss().value())
        .isStrictlyBetween(
            new Backpropagation(new Network(downhill), games).loss().value(),
            new Backpropagation(new Network(uphill), games).loss().value());
  }

  @Test
  void aResultCountsOnlyBackToTheLastSlip() {
    List<Ply> plies = List.of(new Ply(0, 0, 0), new Ply(1, 9, 0), new Ply(2, 2, 0));
    List<Sample> samples = Sample.of(new TrainingGame(Rule.STANDARD, 15, 2, plies));

    assertThat(samples.get(2).chance()).isCloseTo(0.85f, within(1e-6f));
    assertThat(samples.get(1).chance()).isEqualTo(0.5f);
    assertThat(samples.get(0).chance()).isEqualTo(0.5f);
  }

  @Test
  void aStoredNetworkReadsBackTheSame() {
    assertThat(Network.parse(TRAINED.bytes()).weights()).isEqualTo(TRAINED.weights());
  }

  @Test
  void aDamagedGameIsNamedByItsLine() throws IOException {
    Files.writeString(folder.resolve("round-001.txt"), "RENJU 15 1 0 0 0\nRENJU 15 1 0");

    assertThatIOException()
        .isThrownBy(() -> new TrainingRun(folder).games(1))
        .withMessageContaining("round-001.txt, line 2: ");
  }

  @Test
  void aFitThatHasDivergedIsNotWritten() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> train("wild", 1, 1, 1000))
        .withMessageContaining("--rate");
    assertThat(folder.resolve("wild/network.bin")).doesNotExist();
  }

  @Test
  void deepeningFitsItsOwnGamesAndGoesOnWhereItStopped() throws Exception {
    asIfTrained("stopped", TRAINED);
    asIfTrained("whole", TRAINED);
    deepen("stopped", 1, 1);

    byte[] deepened = deepen("stopped", 2, 1);

    List<TrainingGame> seen =
        new TrainingRun(folder.resolve("stopped/deep"))
            .games(1).stream().filter(game -> game.rule() == Rule.FREESTYLE).toList();
    assertThat(new Backpropagation(Network.parse(deepened), seen).loss().policy())
        .isLessThan(new Backpropagation(TRAINED, seen).loss().policy());
    assertThat(deepened).isEqualTo(deepen("whole", 2, 2));
  }

  @Test
  void deepeningNeedsTheNetworkThatItBeganWith() throws Exception {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> deepen("run", 1, 1))
        .withMessageContaining("Run train first.");

    asIfTrained("run", TRAINED);
    deepen("run", 1, 1);
    asIfTrained("run", Trainer.untrained(new Random(1)));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> deepen("run", 2, 1))
        .withMessageContaining("from network");
  }

  @Test
  void aPlayoutStopsAtAProvenWinAndLabelsItSo() {
    List<Ply> openThree =
        BalancedOpenings.stones("a1 h8 a15 i8 o1 j8 o15", 15).stream()
            .map(stone -> new Ply(Cell.of(stone), Cell.NONE, 0))
            .toList();
    TrainingGame start = new TrainingGame(Rule.STANDARD, 15, 1, openThree);

    Playout playout = Playout.of(start, List.of(new Engine(), new Engine()), 100, 1);

    assertThat(playout.blackScore()).isCloseTo(0, within(1e-6));
    assertThat(Sample.of(playout.game())).extracting(Sample::chance).containsExactly(1f);
  }

  private byte[] train(String run, int rounds, int threads) throws Exception {
    return train(run, rounds, threads, new TrainCommand().rate);
  }

  private byte[] train(String run, int rounds, int threads, double rate) throws Exception {
    TrainCommand train = new TrainCommand();
    train.options.folder = folder.resolve(run);
    train.rate = rate;
    train.rounds = rounds;
    train.games = 60;
    train.nodes = 30;
    train.draw = 200;
    train.warmUp = 0;
    train.epochs = 8;
    train.options.threads = threads;
    train.call();
    return Files.readAllBytes(train.options.folder.resolve("network.bin"));
  }

  private byte[] deepen(String run, int rounds, int threads) throws Exception {
    DeepenCommand deepen = new DeepenCommand();
    deepen.options.folder = folder.resolve(run);
    deepen.options.threads = threads;
    deepen.rounds = rounds;
    deepen.games = 55;
    deepen.nodes = 40;
    deepen.call();
    return Files.readAllBytes(folder.resolve(run + "/deep/network.bin"));
  }

  private void asIfTrained(String run, Network network) throws IOException {
    Files.write(
        Files.createDirectories(folder.resolve(run)).resolve("network.bin"), network.bytes());
  }

  private static List<TrainingGame> games(int count) {
    SelfPlay play = new SelfPlay(TRAINED, 100, new SplittableRandom(1));
    return Stream.generate(() -> play.trainingGame(Rule.RENJU)).limit(count).toList();
  }
}
