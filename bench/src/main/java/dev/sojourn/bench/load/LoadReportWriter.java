package dev.sojourn.bench.load;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.bench.load.LoadMeasurement.Check;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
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
          new Row(
              "/rtp to whole view, p50", "ms", it -> it.loadCounters().viewMillis().percentile(50)),
          new Row(
              "/rtp to whole view, p99", "ms", it -> it.loadCounters().viewMillis().percentile(99)),
          new Row("chunks a second", "", it -> it.perSecond(Count.CHUNKS)),
          new Row("hits on mobs a second", "", it -> it.perSecond(Count.HITS)),
          new Row("sent a second", "MB", it -> it.perSecond(Count.BYTES) / 1e6),
          new Row("the server's processor", "cores", LoadMeasurement::serverCores),
          new Row("the clients' processor", "cores", LoadMeasurement::clientCores));

  private LoadReportWriter() {}

  static void addFullReport(
      LoadMeasurement sojourn, Optional<LoadMeasurement> bare, BenchmarkReport card) {
    Stream.concat(Stream.of(sojourn.tickTimeCheck()), checks(sojourn))
        .forEach(it -> card.figure(it.measure(), it.figure(), it.unit(), it.target()));
    TickSampleCounts tickSampleCounts = sojourn.tickRecording().samples();
    card.figure(
        "Sojourn's own code in the tick",
        tickSampleCounts.ownPercent(),
        "%",
        BenchmarkTarget.atMost(20));
    card.figure("  with all that it asks of Minestom", tickSampleCounts.causedPercent(), "%");
    bare.ifPresentOrElse(
        baseline -> addComparison(sojourn, baseline, card),
        () -> addFigures("Sojourn", sojourn, card));
    card.note(
        String.format(
            Locale.ROOT,
            "%,d clients for %.0f s: %,d ticks, and %,d samples of them. Mobs hurt clients %,d times, and clients died %,d times.",
            sojourn.mix().clients(),
            sojourn.seconds(),
            sojourn.tickRecording().tickMillis().size(),
            tickSampleCounts.samples(),
            sojourn.loadCounters().get(Count.WOUNDS),
            sojourn.loadCounters().get(Count.DEATHS)));
    noteFirstErrors("Sojourn", sojourn, card);
  }

  static void addFigures(String server, LoadMeasurement loadMeasurement, BenchmarkReport card) {
    for (Row row : COMPARED) {
      card.figure(
          server + ": " + row.measure(), row.figure().applyAsDouble(loadMeasurement), row.unit());
    }
  }

  /** Notes the first dropped client and the first logged error. */
  static void noteFirstErrors(
      String server, LoadMeasurement loadMeasurement, BenchmarkReport card) {
    Stream.of(loadMeasurement.dropped(), loadMeasurement.faults())
        .filter(lines -> !lines.isEmpty())
        .forEach(lines ->
            card.note("%s, the first of %s: %s".formatted(server, lines.size(), lines.getFirst())));
  }

  /** The checks that the server failed. Occasional slow ticks do not count. */
  static List<String> misses(LoadMeasurement loadMeasurement) {
    return checks(loadMeasurement)
        .filter(check -> !check.isMet())
        .map(it ->
            String.format(Locale.ROOT, "%s: %.1f %s", it.measure(), it.figure(), it.unit()).strip())
        .toList();
  }

  private static void addComparison(
      LoadMeasurement sojourn, LoadMeasurement bare, BenchmarkReport card) {
    Check fighting = bare.fightingCheck();
    card.figure(
        "On bare Minestom: clients that hurt a mob", fighting.figure(), "", fighting.target());
    for (Row row : COMPARED) {
      card.ratio(
          "Beside bare Minestom: " + row.measure(),
          row.figure().applyAsDouble(sojourn),
          row.figure().applyAsDouble(bare),
          row.unit());
    }
  }

  private static Stream<Check> checks(LoadMeasurement loadMeasurement) {
    return Stream.concat(
        loadMeasurement.healthChecks().stream(), loadMeasurement.loadChecks().stream());
  }
}
