package dev.sojourn.bench.rtp;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.SortedMeasurements;
import dev.sojourn.bench.scan.HalfWaterWorld;
import dev.sojourn.formats.anvil.RegionFolder;
import java.io.IOException;
import java.io.Writer;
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

  private record Round(RtpBenchMeter.Reading server, SortedMeasurements millisToChunk) {}

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport report) throws IOException {
    bench.progress("Tiling a world that is half water");
    RegionFolder land = HalfWaterWorld.write(sources(bench), bench.scratch().resolve("world"));
    RtpBenchMeter meter = new RtpBenchMeter();
    try (RtpBenchServer server =
        new RtpBenchServer(land, bench.scratch().resolve("sojourn.db"), meter)) {
      Process clients = bench.startClients("rtp-clients.js", server.port(), CLIENTS);
      try {
        readLine(clients); // It comes once all have joined.
        bench.progress("Warming up");
        play(clients, meter, "reroll", WARM_UP);
        play(clients, meter, "rtp", WARM_UP);
        bench.progress("Measuring");
        Round ours = play(clients, meter, "rtp", MEASURED);
        score(report, ours, play(clients, meter, "reroll", MEASURED));
      } finally {
        clients.destroy();
      }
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

  /** Has the clients send a command in turn. They answer with the time until each arrival chunk. */
  private static Round play(Process clients, RtpBenchMeter meter, String command, int times)
      throws IOException {
    meter.take();
    Writer input = clients.outputWriter(UTF_8);
    input.write(command + " " + times + " " + PER_SECOND + "\n");
    input.flush();
    List<Double> millis = Stream.of(readLine(clients).split(" ", -1)).map(Double::valueOf).toList();
    return new Round(meter.take(), new SortedMeasurements(millis));
  }

  private static String readLine(Process clients) throws IOException {
    String line = clients.inputReader(UTF_8).readLine();
    if (line == null) {
      throw new IOException("The clients stopped");
    }
    return line;
  }

  private static void score(BenchmarkReport report, Round ours, Round baseline) {
    RtpBenchMeter.Reading rtp = ours.server();
    RtpBenchMeter.Reading reroll = baseline.server();
    double inTheirTick = 100.0 * rtp.movedInTheirTick() / rtp.commands();
    report.figure("Moved in the tick of the command", inTheirTick, "%", atLeast(99));
    report.gain(
        "Command to move on the server, p99",
        rtp.millisToMove().percentile(99),
        reroll.millisToMove().percentile(99),
        "ms",
        atLeast(10));
    report.ratio(
        "Chunks of water loaded and rejected",
        rtp.waterChunksJudged(),
        reroll.waterChunksJudged(),
        "",
        atMost(0.1));
    for (int rank : new int[] {50, 99}) {
      report.ratio(
          "Command to arrival chunk at the client, p" + rank,
          ours.millisToChunk().percentile(rank),
          baseline.millisToChunk().percentile(rank),
          "ms");
    }
    report.figure("Background work in a tick, p99", rtp.backgroundMillis().percentile(99), "ms");
    report.figure(
        "Background work in the worst tick",
        rtp.backgroundMillis().percentile(100),
        "ms",
        atMost(2));
    report.ratio(
        "Whole tick, p99",
        rtp.tickMillis().percentile(99),
        reroll.tickMillis().percentile(99),
        "ms");
    report.note(
        "%d clients; %d and %d commands, %d a second."
            .formatted(CLIENTS, rtp.commands(), reroll.commands(), PER_SECOND));
  }
}
