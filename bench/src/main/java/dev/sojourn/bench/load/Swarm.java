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
final class Swarm implements AutoCloseable {
  private static final int TICK_MILLIS = 50;

  /** Real clients do not tick in step, so each fifth of them runs in its own part of a tick. */
  private static final int SHIFTS = 5;

  private final int port;
  private final List<Client> clients = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("swarm").factory());
  private volatile long shifts;
  private Tally tally = new Tally();

  Swarm(int port) {
    this.port = port;
    var _ = thread.scheduleAtFixedRate(this::shift, 0, TICK_MILLIS / SHIFTS, TimeUnit.MILLISECONDS);
  }

  synchronized Client connect() {
    try {
      Client client = new Client("Load" + clients.size(), port, () -> tally);
      clients.add(client);
      return client;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  long ticks() {
    return shifts / SHIFTS;
  }

  /** Why each client that has lost its connection did. */
  List<String> dropped() {
    return clients.stream().flatMap(client -> client.dropped().stream()).toList();
  }

  /** What was counted since the last call. */
  Tally takeTally() {
    return CompletableFuture.supplyAsync(
            () -> {
              Tally taken = tally;
              tally = new Tally();
              return taken;
            },
            thread)
        .join();
  }

  @Override
  public void close() throws IOException {
    thread.close();
    for (Client client : clients) {
      client.close();
    }
  }

  private void shift() {
    long shift = shifts;
    for (int index = (int) (shift % SHIFTS); index < clients.size(); index += SHIFTS) {
      clients.get(index).tick();
    }
    shifts = shift + 1;
  }
}
