package dev.sojourn.bench.load;

import dev.sojourn.bench.load.Stretch.Check;
import dev.sojourn.bench.load.Tally.Count;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Adds load measurements to the benchmark's report. */
final class Report {
  private record Row(String measure, String unit, ToDoubleFunction<Stretch> figure) {}

  /** The figures that are measured for both Sojourn and bare Minestom. */
  private static final List<Row> COMPARED =
      List.of(
          new Row("tick, p50", "ms", it -> it.tickMillis(50)),
          new Row("tick, p99", "ms", it -> it.tickMillis(99)),
          new Row("worst tick", "ms", it -> it.tickMillis(100)),
          new Row("/rtp to whole view, p50", "ms", it -> it.tally().viewMillis().percentile(50)),
          new Row("/rtp to whole view, p99", "ms", it -> it.tally().viewMillis().percentile(99)),
          new Row("chunks a second", "", it -> it.perSecond(Count.CHUNKS)),
          new Row("hits on mobs a second", "", it -> it.perSecond(Count.HITS)),
          new Row("sent a second", "MB", it -> it.perSecond(Count.BYTES) / 1e6),
          new Row("the server's processor", "cores", Stretch::serverCores),
          new Row("the clients' processor", "cores", Stretch::clientCores));

  private Report() {}

  static void full(Stretch sojourn, Optional<Stretch> bare, Scorecard card) {
    Stream.concat(Stream.of(sojourn.smoothness()), checks(sojourn))
        .forEach(it -> card.figure(it.measure(), it.figure(), it.unit(), it.target()));
    Blame blame = sojourn.flight().blame();
    card.figure("Sojourn's own code in the tick", blame.ownPercent(), "%", Target.atMost(20));
    card.figure("  with all that it asks of Minestom", blame.causedPercent(), "%");
    bare.ifPresentOrElse(
        baseline -> beside(sojourn, baseline, card), () -> alone("Sojourn", sojourn, card));
    card.note(
        String.format(
            Locale.ROOT,
            "%,d clients for %.0f s: %,d ticks, and %,d samples of them. Mobs hurt clients %,d times, and clients died %,d times.",
            sojourn.mix().clients(),
            sojourn.seconds(),
            sojourn.flight().tickMillis().size(),
            blame.samples(),
            sojourn.tally().get(Count.WOUNDS),
            sojourn.tally().get(Count.DEATHS)));
    troubles("Sojourn", sojourn, card);
  }

  static void alone(String server, Stretch stretch, Scorecard card) {
    for (Row row : COMPARED) {
      card.figure(server + ": " + row.measure(), row.figure().applyAsDouble(stretch), row.unit());
    }
  }

  /** Notes the first dropped client and the first logged error. */
  static void troubles(String server, Stretch stretch, Scorecard card) {
    Stream.of(stretch.dropped(), stretch.faults())
        .filter(lines -> !lines.isEmpty())
        .forEach(lines ->
            card.note("%s, the first of %s: %s".formatted(server, lines.size(), lines.getFirst())));
  }

  /** The checks that the server failed. Occasional slow ticks do not count. */
  static List<String> misses(Stretch stretch) {
    return checks(stretch)
        .filter(check -> !check.isMet())
        .map(it ->
            String.format(Locale.ROOT, "%s: %.1f %s", it.measure(), it.figure(), it.unit()).strip())
        .toList();
  }

  private static void beside(Stretch sojourn, Stretch bare, Scorecard card) {
    Check fighting = bare.fighting();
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

  private static Stream<Check> checks(Stretch stretch) {
    return Stream.concat(stretch.health().stream(), stretch.delivery().stream());
  }
}
