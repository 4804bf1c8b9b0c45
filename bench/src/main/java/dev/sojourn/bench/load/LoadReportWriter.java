package dev.sojourn.bench.load;

import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.bench.load.LoadMeasurement.Check;
import dev.sojourn.bench.measure.BenchmarkReport;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Adds load measurements to the benchmark's report. */
final class LoadReportWriter {
  private record Row(String measure, String unit, ToDoubleFunction<LoadMeasurement> figure) {}

  /** The figures that are measured for both Sojourn and bare Minestom. */
  private static final List<Row> COMPARED =
      List.of(
          new Row("tick, p50", "ms", it -> it.tickMillis(50)),
          new Row("tick, p99", "ms", it -> it.tickMillis(99)),
          new Row("worst tick", "ms", it -> it.tickMillis(100)),
          new Row("/rtp to whole view, p50", "ms", it -> it.counters().viewMillis().percentile(50)),
          new Row("/rtp to whole view, p99", "ms", it -> it.counters().viewMillis().percentile(99)),
          new Row("chunks a second", "", it -> it.perSecond(Count.CHUNKS)),
          new Row("hits on mobs a second", "", it -> it.perSecond(Count.HITS)),
          new Row("sent a second", "MB", it -> it.perSecond(Count.BYTES) / 1e6),
          new Row("the server's processor", "cores", LoadMeasurement::serverCores),
          new Row("the clients' processor", "cores", LoadMeasurement::clientCores));

  private LoadReportWriter() {}

  static void addFullReport(
      LoadMeasurement sojourn, Optional<LoadMeasurement> bare, BenchmarkReport report) {
    Stream.concat(Stream.of(sojourn.tickTimeCheck()), checks(sojourn))
        .forEach(it -> report.figure(it.measure(), it.figure(), it.unit(), it.target()));
    TickSampleCounts samples = sojourn.recording().samples();
    report.figure("Sojourn's own code in the tick", samples.ownPercent(), "%", atMost(20));
    report.figure("  with all that it asks of Minestom", samples.causedPercent(), "%");
    bare.ifPresentOrElse(
        baseline -> addComparison(sojourn, baseline, report),
        () -> addFigures("Sojourn", sojourn, report));
    report.note(
        String.format(
            Locale.ROOT,
            "%,d clients for %.0f s: %,d ticks, and %,d samples of them. Mobs hurt clients %,d times, and clients died %,d times.",
            sojourn.mix().clients(),
            sojourn.seconds(),
            sojourn.recording().tickMillis().size(),
            samples.samples(),
            sojourn.counters().get(Count.WOUNDS),
            sojourn.counters().get(Count.DEATHS)));
    noteFirstErrors("Sojourn", sojourn, report);
  }

  static void addFigures(String server, LoadMeasurement measurement, BenchmarkReport report) {
    for (Row row : COMPARED) {
      report.figure(
          server + ": " + row.measure(), row.figure().applyAsDouble(measurement), row.unit());
    }
  }

  /** Notes the first dropped client and the first logged error. */
  static void noteFirstErrors(String server, LoadMeasurement measurement, BenchmarkReport report) {
    Stream.of(measurement.dropped(), measurement.faults())
        .filter(lines -> !lines.isEmpty())
        .forEach(lines ->
            report.note(
                "%s, the first of %s: %s".formatted(server, lines.size(), lines.getFirst())));
  }

  /** The checks that the server failed. Occasional slow ticks do not count. */
  static List<String> misses(LoadMeasurement measurement) {
    return checks(measurement)
        .filter(check -> !check.isMet())
        .map(it ->
            String.format(Locale.ROOT, "%s: %.1f %s", it.measure(), it.figure(), it.unit()).strip())
        .toList();
  }

  private static void addComparison(
      LoadMeasurement sojourn, LoadMeasurement bare, BenchmarkReport report) {
    Check fighting = bare.fightingCheck();
    report.figure(
        "On bare Minestom: clients that hurt a mob", fighting.figure(), "", fighting.target());
    for (Row row : COMPARED) {
      report.ratio(
          "Beside bare Minestom: " + row.measure(),
          row.figure().applyAsDouble(sojourn),
          row.figure().applyAsDouble(bare),
          row.unit());
    }
  }

  private static Stream<Check> checks(LoadMeasurement measurement) {
    return Stream.concat(measurement.healthChecks().stream(), measurement.loadChecks().stream());
  }
}
