package dev.sojourn.bench.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The clients of one server, and the one thread that ticks them all. Any thread. */
final class LoadClientPool implements AutoCloseable {
  private static final int TICK_MILLIS = 50;

  /** Real clients do not tick in step, so each fifth of them runs in its own part of a tick. */
  private static final int TICK_PHASES = 5;

  private final int port;
  private final List<LoadClient> clients = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("load-clients").factory());
  private volatile long phasesRun;
  private LoadCounters counters = new LoadCounters();

  LoadClientPool(int port) {
    this.port = port;
    var _ =
        thread.scheduleAtFixedRate(
            this::tickPhase, 0, TICK_MILLIS / TICK_PHASES, TimeUnit.MILLISECONDS);
  }

  synchronized LoadClient connect() {
    try {
      LoadClient client = new LoadClient("Load" + clients.size(), port, () -> counters);
      clients.add(client);
      return client;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  long ticks() {
    return phasesRun / TICK_PHASES;
  }

  /** Why each client that has lost its connection did. */
  List<String> dropped() {
    return clients.stream().flatMap(client -> client.dropped().stream()).toList();
  }

  /** What was counted since the last call. */
  LoadCounters takeCounters() {
    return CompletableFuture.supplyAsync(
            () -> {
              LoadCounters taken = counters;
              counters = new LoadCounters();
              return taken;
            },
            thread)
        .join();
  }

  @Override
  public void close() throws IOException {
    thread.close();
    for (LoadClient client : clients) {
      client.close();
    }
  }

  private void tickPhase() {
    long tickPhase = phasesRun;
    for (int index = (int) (tickPhase % TICK_PHASES);
        index < clients.size();
        index += TICK_PHASES) {
      clients.get(index).tick();
    }
    phasesRun = tickPhase + 1;
  }
}
