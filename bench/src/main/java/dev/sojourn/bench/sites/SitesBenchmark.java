package dev.sojourn.bench.sites;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.bench.measure.InterleavedTimer;
import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.time.Duration;
import java.util.List;

/** What sites cost as the ledger grows, and as more of them are active. */
public final class SitesBenchmark implements Benchmark {
  private static final int FEW = 1_000;
  private static final int MANY = 100_000;
  private static final Duration EACH = Duration.ofSeconds(6);

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport card) throws Exception {
    bench.progress("Filling the ledgers");
    SiteTypeRegistry types = SiteSystem.typesIn(List.of(), new MinestomRegistries());
    SitesBenchWorld small = new SitesBenchWorld(types, FEW);
    SitesBenchWorld large = new SitesBenchWorld(types, MANY);
    bench.progress("Timing surveys, activations and chunk events");
    compare(card, "A survey", SitesBenchWorld.PLAYERS, small.surveys(), large.surveys());
    compare(
        card, "An activation", SitesBenchWorld.PLAYERS, small.activations(), large.activations());
    compare(
        card,
        "A chunk event",
        SitesBenchWorld.CHUNK_EVENTS,
        small.chunkEvents(),
        large.chunkEvents());
    bench.progress("Timing ticks");
    compare(
        card, "A tick with no active site", SitesBenchWorld.TICKS, small.ticks(0), large.ticks(0));
    card.figure("A tick with 10 active sites", millisPerTick(large, 10), "ms");
    card.figure(
        "A tick with 50 active sites",
        millisPerTick(large, SitesBenchWorld.PLAYERS),
        "ms",
        BenchmarkTarget.atMost(2));
    card.note(
        "Processor time of one thread, the simulated platform's and store's own work included. Each site is of a bundled type, with one member who leaves its guardians standing: %d stood at the end. Mobs have no AI."
            .formatted(large.guardians()));
  }

  private static void compare(
      BenchmarkReport card,
      String what,
      int operations,
      InterleavedTimer.Workload few,
      InterleavedTimer.Workload many)
      throws Exception {
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    InterleavedTimer.TimedWorkload baseline = interleavedTimer.register(operations, few);
    InterleavedTimer.TimedWorkload figure = interleavedTimer.register(operations, many);
    interleavedTimer.run(EACH);
    card.ratio(
        "%s: %,d / %,d records".formatted(what, MANY, FEW),
        figure.micros(),
        baseline.micros(),
        "µs",
        BenchmarkTarget.atMost(2));
  }

  private static double millisPerTick(SitesBenchWorld sitesBenchWorld, int active)
      throws Exception {
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    InterleavedTimer.TimedWorkload ticks =
        interleavedTimer.register(SitesBenchWorld.TICKS, sitesBenchWorld.ticks(active));
    interleavedTimer.run(EACH);
    return ticks.micros() / 1000;
  }
}
