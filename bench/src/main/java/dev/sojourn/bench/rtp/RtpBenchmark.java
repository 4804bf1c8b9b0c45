package dev.sojourn.bench.rtp;

import static dev.sojourn.bench.measure.Target.atLeast;
import static dev.sojourn.bench.measure.Target.atMost;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Workbench;
import dev.sojourn.bench.scan.HalfWaterWorld;
import dev.sojourn.formats.anvil.RegionFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code /rtp} against {@link Reroll}: the same server, world and clients, one after the other. */
public final class RtpBenchmark implements Benchmark {
  private static final int CLIENTS = 20;
  private static final int PER_SECOND = 5;
  private static final int WARM_UP = 100;
  private static final int MEASURED = 300;

  private record Round(Meter.Reading server, List<Double> millisToChunk) {}

  @Override
  public void run(Workbench bench, Scorecard card) throws IOException {
    bench.progress("Tiling a world that is half water");
    RegionFolder land = HalfWaterWorld.write(sources(bench), bench.scratch().resolve("world"));
    Meter meter = new Meter();
    try (Arena arena = new Arena(land, bench.scratch().resolve("sojourn.db"), meter);
        Crowd crowd = new Crowd(bench.checkout(), arena.port(), CLIENTS)) {
      bench.progress("Warming up");
      play(crowd, meter, "reroll", WARM_UP);
      play(crowd, meter, "rtp", WARM_UP);
      bench.progress("Measuring");
      Round ours = play(crowd, meter, "rtp", MEASURED);
      score(card, ours, play(crowd, meter, "reroll", MEASURED));
    }
  }

  private static List<Path> sources(Workbench bench) {
    return bench.arguments().isEmpty()
        ? Stream.of(
                "mc-1.21.3-survival", "paper-1.20-server", "paper-1.20.4-plains", "mc-1.18.1-gomc")
            .map(bench.sharedData().resolve("worlds")::resolve)
            .toList()
        : bench.arguments().stream().map(Path::of).toList();
  }

  private static Round play(Crowd crowd, Meter meter, String command, int times)
      throws IOException {
    meter.take();
    List<Double> millisToChunk = crowd.send(command, times, PER_SECOND);
    return new Round(meter.take(), millisToChunk);
  }

  private static void score(Scorecard card, Round ours, Round baseline) {
    Meter.Reading rtp = ours.server();
    Meter.Reading reroll = baseline.server();
    double inTheirTick = 100.0 * rtp.movedInTheirTick() / rtp.commands();
    card.figure("Moved in the tick of the command", inTheirTick, "%", atLeast(99));
    card.gain(
        "Command to move on the server, p99",
        percentile(rtp.millisToMove(), 99),
        percentile(reroll.millisToMove(), 99),
        "ms",
        atLeast(10));
    card.ratio(
        "Chunks of water loaded and rejected",
        rtp.waterChunksJudged(),
        reroll.waterChunksJudged(),
        "",
        atMost(0.1));
    for (int rank : new int[] {50, 99}) {
      card.ratio(
          "Command to arrival chunk at the client, p" + rank,
          percentile(ours.millisToChunk(), rank),
          percentile(baseline.millisToChunk(), rank),
          "ms");
    }
    card.figure("Background work in a tick, p99", percentile(rtp.backgroundMillis(), 99), "ms");
    card.figure(
        "Background work in the worst tick",
        percentile(rtp.backgroundMillis(), 100),
        "ms",
        atMost(2));
    card.ratio(
        "Whole tick, p99",
        percentile(rtp.tickMillis(), 99),
        percentile(reroll.tickMillis(), 99),
        "ms");
    card.note(
        "%d clients; %d and %d commands, %d a second."
            .formatted(CLIENTS, rtp.commands(), reroll.commands(), PER_SECOND));
  }

  /** By nearest rank. */
  private static double percentile(List<Double> values, int rank) {
    return values.stream().sorted().toList().get(Math.ceilDiv(values.size() * rank, 100) - 1);
  }
}
