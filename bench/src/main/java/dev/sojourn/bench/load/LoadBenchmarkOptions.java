package dev.sojourn.bench.load;

import dev.sojourn.bench.measure.BenchmarkContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. */
@Command(name = "sojourn bench load", sortOptions = false)
final class LoadBenchmarkOptions {
  private static final int MAX_CLIENTS = 900;
  private static final int MAX_SECONDS = 3600;

  enum Part {
    SOJOURN,
    RAMP,
    BARE
  }

  @Parameters(paramLabel = "PART", description = "sojourn, ramp or bare. Default: all three.")
  List<Part> parts = List.of(Part.values());

  @Option(names = "--clients", paramLabel = "N", description = "From 15 to 900. Default: 150.")
  int clients = 150;

  @Option(names = "--seconds", paramLabel = "N", description = "From 10 to 3600. Default: 300.")
  int seconds = 300;

  @Option(
      names = "--step",
      paramLabel = "N",
      description = "The clients that each step of the ramp adds: a multiple of 15. Default: 45.")
  int step = 45;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "A new folder for the servers' logs, flight recordings and heap histograms.")
  Optional<Path> keep = Optional.empty();

  static LoadBenchmarkOptions parse(BenchmarkContext bench) {
    return bench.parse(
        new LoadBenchmarkOptions(),
        LoadBenchmarkOptions::isValid,
        "An option is out of its range, or the folder exists.");
  }

  private boolean isValid() {
    return clients == Math.clamp(clients, LoadMix.CLIENTS_PER_SITE, MAX_CLIENTS)
        && seconds == Math.clamp(seconds, 10, MAX_SECONDS)
        && step == Math.clamp(step, LoadMix.CLIENTS_PER_SITE, MAX_CLIENTS / 3)
        && step % LoadMix.CLIENTS_PER_SITE == 0
        && keep.filter(Files::exists).isEmpty();
  }
}
