package dev.sojourn.bench.dungeon;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.minestom.server.instance.Instance;

/** The players on one benchmark server, and the scenarios that they play. */
final class Crowd {
  static final int SIZE = 20;
  static final List<String> NAMES = IntStream.range(0, SIZE).mapToObj(n -> "Visitor" + n).toList();

  private static final int TOGETHER = 10;
  private static final int LEAST_VIEW = 2;

  /** Long enough for an ended run to be taken down, and for its chunks to go. */
  private static final int SETTLING_TICKS = 50;

  private final Host host;
  private final int viewDistance;
  private final List<Visitor> visitors = new ArrayList<>();

  Crowd(Host host, int viewDistance) {
    this.host = host;
    this.viewDistance = viewDistance;
    grow(TOGETHER, viewDistance);
  }

  /** The median time from asking for a run to standing in it, one run at a time. */
  double entryMillis(int runs) {
    Visitor visitor = visitors.getFirst();
    double[] millis = new double[runs];
    for (int run = 0; run < runs; run++) {
      millis[run] = enter(visitor).toNanos() / 1e6;
      leave(visitor);
      Ticks.pass(SETTLING_TICKS);
    }
    Arrays.sort(millis);
    return millis[runs / 2];
  }

  /** Starts ten runs, and returns the tick times until every player has all chunks in view. */
  Ticks enterTogether() {
    try (Ticks ticks = new Ticks()) {
      inParallel(this::enter);
      Ticks.pass(1);
      return ticks;
    }
  }

  void leaveTogether() {
    inParallel(this::leave);
    Ticks.pass(SETTLING_TICKS);
  }

  /**
   * Plays runs with every player at once and a short view distance, cycling through five endings.
   */
  void churn(int runs) {
    visitors.forEach(visitor -> visitor.see(LEAST_VIEW));
    grow(SIZE, LEAST_VIEW);
    AtomicInteger started = new AtomicInteger();
    inParallel(visitor -> {
      for (int run = started.getAndIncrement(); run < runs; run = started.getAndIncrement()) {
        play(visitor, run % 5);
      }
    });
    Ticks.pass(SETTLING_TICKS);
  }

  private void play(Visitor visitor, int ending) {
    Instance home = visitor.player().getInstance();
    visitor.insist("dungeon enter " + (ending == 0 ? Served.BRIEF : Served.DUNGEON));
    switch (ending) {
      case 0 -> {} // Its time runs out.
      case 1 -> visitor.type("dungeon complete");
      case 2 -> visitor.type("dungeon fail");
      case 3 -> visitor.type("dungeon leave");
      default -> visitor.player().scheduleNextTick(_ -> visitor.player().kill());
    }
    Visitor.await("the way home", () -> home.equals(visitor.player().getInstance()));
  }

  private Duration enter(Visitor visitor) {
    Duration time = visitor.travel(() -> host.enter(visitor));
    visitor.awaitView(viewDistance);
    return time;
  }

  private void leave(Visitor visitor) {
    visitor.travel(() -> host.leave(visitor));
    visitor.awaitView(viewDistance);
  }

  private void grow(int size, int view) {
    while (visitors.size() < size) {
      visitors.add(Visitor.join(NAMES.get(visitors.size())));
      visitors.getLast().see(view);
    }
    visitors.forEach(visitor -> visitor.awaitView(view));
  }

  private void inParallel(Consumer<Visitor> work) {
    visitors.stream()
        .map(visitor ->
            CompletableFuture.runAsync(
                () -> work.accept(visitor), task -> Thread.ofPlatform().daemon().start(task)))
        .toList()
        .forEach(CompletableFuture::join);
  }
}
