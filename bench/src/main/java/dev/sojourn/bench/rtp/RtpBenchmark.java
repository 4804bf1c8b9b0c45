package dev.sojourn.bench.rtp;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.SortedMeasurements;
import dev.sojourn.bench.scan.HalfWaterWorld;
import dev.sojourn.formats.anvil.RegionFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code /rtp} against {@link BaselineRtpCommand}: the same server, world and clients, one after
 * the other.
 */
public final class RtpBenchmark implements Benchmark {
  private static final int CLIENTS = 20;
  private static final int PER_SECOND = 5;
  private static final int WARM_UP = 100;
  private static final int MEASURED = 300;

  private record Round(RtpBenchMeter.Reading server, List<Double> millisToChunk) {}

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport card) throws IOException {
    bench.progress("Tiling a world that is half water");
    RegionFolder land = HalfWaterWorld.write(sources(bench), bench.scratch().resolve("world"));
    RtpBenchMeter meter = new RtpBenchMeter();
    try (RtpBenchServer benchServer =
            new RtpBenchServer(land, bench.scratch().resolve("sojourn.db"), meter);
        NodeClientProcess nodeClientProcess =
            new NodeClientProcess(bench.checkout(), benchServer.port(), CLIENTS)) {
      bench.progress("Warming up");
      play(nodeClientProcess, meter, "reroll", WARM_UP);
      play(nodeClientProcess, meter, "rtp", WARM_UP);
      bench.progress("Measuring");
      Round ours = play(nodeClientProcess, meter, "rtp", MEASURED);
      score(card, ours, play(nodeClientProcess, meter, "reroll", MEASURED));
    }
  }

  private static List<Path> sources(BenchmarkContext bench) {
    return bench.arguments().isEmpty()
        ? Stream.of(
                "mc-1.21.3-survival", "paper-1.20-server", "paper-1.20.4-plains", "mc-1.18.1-gomc")
            .map(bench.sharedData().resolve("worlds")::resolve)
            .toList()
        : bench.arguments().stream().map(Path::of).toList();
  }

  private static Round play(
      NodeClientProcess nodeClientProcess, RtpBenchMeter meter, String command, int times)
      throws IOException {
    meter.take();
    List<Double> millisToChunk = nodeClientProcess.send(command, times, PER_SECOND);
    return new Round(meter.take(), millisToChunk);
  }

  private static void score(BenchmarkReport card, Round ours, Round baseline) {
    RtpBenchMeter.Reading rtp = ours.server();
    RtpBenchMeter.Reading reroll = baseline.server();
    double inTheirTick = 100.0 * rtp.movedInTheirTick() / rtp.commands();
    card.figure("Moved in the tick of the command", inTheirTick, "%", atLeast(99));
    card.gain(
        "Command to move on the server, p99",
        new SortedMeasurements(rtp.millisToMove()).percentile(99),
        new SortedMeasurements(reroll.millisToMove()).percentile(99),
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
          new SortedMeasurements(ours.millisToChunk()).percentile(rank),
          new SortedMeasurements(baseline.millisToChunk()).percentile(rank),
          "ms");
    }
    card.figure(
        "Background work in a tick, p99",
        new SortedMeasurements(rtp.backgroundMillis()).percentile(99),
        "ms");
    card.figure(
        "Background work in the worst tick",
        new SortedMeasurements(rtp.backgroundMillis()).percentile(100),
        "ms",
        atMost(2));
    card.ratio(
        "Whole tick, p99",
        new SortedMeasurements(rtp.tickMillis()).percentile(99),
        new SortedMeasurements(reroll.tickMillis()).percentile(99),
        "ms");
    card.note(
        "%d clients; %d and %d commands, %d a second."
            .formatted(CLIENTS, rtp.commands(), reroll.commands(), PER_SECOND));
  }
}
