package dev.sojourn.bench.load;

import dev.sojourn.bench.load.LoadTarget.ActivityCount;
import dev.sojourn.bench.load.LoadTarget.Party;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A server and its clients, who start their activities with the commands that a player would type.
 */
final class ServerUnderLoad implements AutoCloseable {
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(2);

  /** Everyone arrives at one spawn, so only a few parties are set up at once. */
  private static final int PARTIES_AT_ONCE = 6;

  /**
   * Coprime to the teleport period and near its golden section, which spreads any number of clients
   * evenly.
   */
  private static final int STAGGER_TICKS = 73;

  private final LoadTarget target;
  private final LoadClientPool pool;
  private LoadMix present = new LoadMix(0);

  /** Closing this kills the target's process. */
  ServerUnderLoad(LoadTarget target) {
    this.target = target;
    this.pool = new LoadClientPool(target.jvm().port());
  }

  /**
   * Adds clients up to this mix, and returns once all are playing.
   *
   * @throws LoadSetupException if one of them cannot be set up
   */
  void growTo(LoadMix wanted) {
    List<Runnable> work = new ArrayList<>();
    for (int site = present.sites(); site < wanted.sites(); site++) {
      work.add(() -> fight(target::activateSite));
    }
    for (int run = present.runs(); run < wanted.runs(); run++) {
      work.add(() -> fight(target::enterDungeon));
    }
    IntStream.range(present.roamers(), wanted.roamers()).forEach(n -> work.add(() -> roam(n)));
    ExecutorService executor = Executors.newFixedThreadPool(PARTIES_AT_ONCE);
    try {
      work.stream()
          .map(task -> CompletableFuture.runAsync(task, executor))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof LoadSetupException failure ? failure : e;
    } finally {
      executor.shutdownNow();
    }
    present = wanted;
  }

  /** Watches the present load for this long. */
  LoadMeasurement measure(Duration length) throws IOException, InterruptedException {
    ServerJvmProcess jvm = target.jvm();
    Duration serverBefore = jvm.processorTime();
    Duration clientsBefore = ownProcessorTime();
    pool.takeCounters();
    Instant start = Instant.now();
    ActivityCount minimumActive = target.activityCount();
    while (Instant.now().isBefore(start.plus(length))) {
      Thread.sleep(POLL_INTERVAL);
      minimumActive = minimumActive.minimum(target.activityCount());
    }
    LoadCounters counters = pool.takeCounters();
    Instant end = Instant.now();
    Duration taken = Duration.between(start, end);
    double server = (double) jvm.processorTime().minus(serverBefore).toNanos() / taken.toNanos();
    double clients = (double) ownProcessorTime().minus(clientsBefore).toNanos() / taken.toNanos();
    TickRecording recording =
        TickRecording.read(
            jvm.dump(present.clients() + "-clients", taken.plusSeconds(10)), start, end);
    return new LoadMeasurement(
        present,
        taken.toNanos() / 1e9,
        recording,
        counters,
        minimumActive,
        pool.dropped(),
        jvm.faults(),
        server,
        clients);
  }

  @Override
  public void close() throws IOException {
    try (var _ = target.jvm()) {
      pool.close();
    }
  }

  private void fight(Consumer<Party> send) {
    List<LoadClient> members =
        IntStream.range(0, LoadMix.PARTY_SIZE).mapToObj(_ -> pool.connect()).toList();
    members.forEach(LoadClient::awaitSpawn);
    send.accept(new Party(members));
    members.forEach(member -> member.play(new FighterBehaviour()));
  }

  private void roam(int number) {
    LoadClient client = pool.connect();
    client.awaitSpawn();
    client.play(new RtpWalkerBehaviour(number * STAGGER_TICKS, pool));
  }

  private static Duration ownProcessorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
