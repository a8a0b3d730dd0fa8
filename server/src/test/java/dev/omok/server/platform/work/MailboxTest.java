package dev.omok.server.platform.work;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailboxTest {
  @Test
  void stepsRunInOrderPastAFailureHoweverManyAreWaiting() {
    Mailbox mailbox = new Mailbox(50_001);
    CompletableFuture<Void> first = new CompletableFuture<>();
    List<Integer> ran = new ArrayList<>();
    mailbox.post(() -> first);
    var failed = mailbox.submit(() -> failedFuture(new IllegalStateException()));
    List<Integer> steps = IntStream.range(0, 50_000).boxed().toList();
    steps.forEach(step -> mailbox.post(() -> completedFuture(step).thenAccept(ran::add)));

    assertThatThrownBy(mailbox.submit(() -> first)::join)
        .hasMessageContaining("Too much is waiting");
    assertThat(ran).isEmpty();
    first.complete(null);

    assertThat(failed).isCompletedExceptionally();
    assertThat(ran).isEqualTo(steps);
    assertThat(mailbox.isIdle()).isTrue();
  }
}
