package dev.sojourn.bench.sites;

import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;
import static dev.sojourn.bench.sites.SitesBenchWorld.CHUNK_EVENTS;
import static dev.sojourn.bench.sites.SitesBenchWorld.PLAYERS;
import static dev.sojourn.bench.sites.SitesBenchWorld.TICKS;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.InterleavedTimer;
import dev.sojourn.bench.measure.InterleavedTimer.TimedWorkload;
import dev.sojourn.bench.measure.InterleavedTimer.Workload;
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
  public void run(BenchmarkContext bench, BenchmarkReport report) throws Exception {
    bench.progress("Filling the ledgers");
    SiteTypeRegistry types = SiteSystem.typesIn(List.of(), new MinestomRegistries());
    SitesBenchWorld small = new SitesBenchWorld(types, FEW);
    SitesBenchWorld large = new SitesBenchWorld(types, MANY);
    bench.progress("Timing surveys, activations and chunk events");
    compare(report, "A survey", PLAYERS, small.surveys(), large.surveys());
    compare(report, "An activation", PLAYERS, small.activations(), large.activations());
    compare(report, "A chunk event", CHUNK_EVENTS, small.chunkEvents(), large.chunkEvents());
    bench.progress("Timing ticks");
    compare(report, "A tick with no active site", TICKS, small.ticks(0), large.ticks(0));
    report.figure("A tick with 10 active sites", millisPerTick(large, 10), "ms");
    report.figure("A tick with 50 active sites", millisPerTick(large, PLAYERS), "ms", atMost(2));
    report.note(
        "Processor time of one thread, the simulated platform's and store's own work included. Each site is of a bundled type, with one member who leaves its guardians standing: %d stood at the end. Mobs have no AI."
            .formatted(large.guardians()));
  }

  private static void compare(
      BenchmarkReport report, String what, int operations, Workload few, Workload many)
      throws Exception {
    InterleavedTimer timer = new InterleavedTimer();
    TimedWorkload baseline = timer.register(operations, few);
    TimedWorkload figure = timer.register(operations, many);
    timer.run(EACH);
    report.ratio(
        "%s: %,d / %,d records".formatted(what, MANY, FEW),
        figure.micros(),
        baseline.micros(),
        "µs",
        atMost(2));
  }

  private static double millisPerTick(SitesBenchWorld world, int active) throws Exception {
    return InterleavedTimer.timeAlone(TICKS, world.ticks(active), EACH).micros() / 1000;
  }
}
