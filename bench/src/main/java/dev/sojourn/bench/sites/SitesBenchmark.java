package dev.sojourn.bench.sites;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Race;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.bench.measure.Workbench;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.runtime.wiring.SiteSystem;
import java.time.Duration;
import java.util.List;

/** What sites cost as the ledger grows, and as more of them are active. */
public final class SitesBenchmark implements Benchmark {
  private static final int FEW = 1_000;
  private static final int MANY = 100_000;
  private static final Duration EACH = Duration.ofSeconds(6);

  @Override
  public void run(Workbench bench, Scorecard card) throws Exception {
    bench.progress("Filling the ledgers");
    SiteTypes types = SiteSystem.typesIn(List.of());
    Province small = new Province(types, FEW);
    Province large = new Province(types, MANY);
    bench.progress("Timing surveys, activations and chunk events");
    compare(card, "A survey", Province.PLAYERS, small.surveys(), large.surveys());
    compare(card, "An activation", Province.PLAYERS, small.activations(), large.activations());
    compare(card, "A chunk event", Province.CHUNK_EVENTS, small.chunkEvents(), large.chunkEvents());
    bench.progress("Timing ticks");
    compare(card, "A tick with no active site", Province.TICKS, small.ticks(0), large.ticks(0));
    card.figure("A tick with 10 active sites", millisPerTick(large, 10), "ms");
    card.figure(
        "A tick with 50 active sites",
        millisPerTick(large, Province.PLAYERS),
        "ms",
        Target.atMost(2));
    card.note(
        "Processor time of one thread, the simulated platform's and store's own work included. Each site is of a bundled type, with one member who leaves its guardians standing: %d stood at the end. Mobs have no AI."
            .formatted(large.guardians()));
  }

  private static void compare(
      Scorecard card, String what, int operations, Race.Lap few, Race.Lap many) throws Exception {
    Race race = new Race();
    Race.Runner baseline = race.enter(operations, few);
    Race.Runner figure = race.enter(operations, many);
    race.run(EACH);
    card.ratio(
        "%s: %,d / %,d records".formatted(what, MANY, FEW),
        figure.micros(),
        baseline.micros(),
        "µs",
        Target.atMost(2));
  }

  private static double millisPerTick(Province province, int active) throws Exception {
    Race race = new Race();
    Race.Runner ticks = race.enter(Province.TICKS, province.ticks(active));
    race.run(EACH);
    return ticks.micros() / 1000;
  }
}
