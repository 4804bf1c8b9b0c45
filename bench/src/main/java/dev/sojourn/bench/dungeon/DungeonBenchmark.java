package dev.sojourn.bench.dungeon;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.server.authoring.PackContentLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Measures how soon a run starts, what ten at once cost the tick, and what many runs leak. */
public final class DungeonBenchmark implements Benchmark {
  /** The server's default, in chunks. */
  private static final int VIEW_DISTANCE = 8;

  private static final int WARM_UPS = 2;
  private static final int ENTRIES = 5;

  /** Fewer, because each takes seconds. */
  private static final int LIT_ENTRIES = 3;

  private static final int RUNS = 1000;

  /** The kinds of record that are meant to stay. */
  private static final Set<String> HISTORY = Set.of("dungeon_clear", "dungeon_times", "reward");

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport card) throws Exception {
    int runs = runs(bench.arguments());
    Path rooms = bench.sharedData().resolve("datapacks/kkmn-stronghold");
    if (Files.notExists(rooms)) {
      throw new InputException("This needs the KKMN Stronghold datapack in " + rooms + ".");
    }
    ServerFolder folder = new ServerFolder(bench.scratch().resolve("server"));
    DungeonDefinition dungeon =
        new PackContentLoader(
                SojournDungeonServer.prepareFolder(folder, rooms, VIEW_DISTANCE), _ -> {})
            .dungeon(SojournDungeonServer.DUNGEON);

    bench.progress("Placing whole layouts on the tick");
    double unlitEntry;
    double litEntry;
    double baselineTick;
    try (BaselineDungeonServer host = new BaselineDungeonServer(dungeon, VIEW_DISTANCE)) {
      DungeonBenchPlayers benchPlayers = new DungeonBenchPlayers(host, VIEW_DISTANCE);
      benchPlayers.entryMillis(WARM_UPS);
      unlitEntry = benchPlayers.entryMillis(ENTRIES);
      baselineTick = benchPlayers.enterTogether().worstMillis();
      benchPlayers.leaveTogether();
      host.enableLighting();
      litEntry = benchPlayers.entryMillis(LIT_ENTRIES);
    }

    bench.progress("Starting runs on Sojourn");
    try (DungeonBenchServer benchServer =
        new SojournDungeonServer(folder, DungeonBenchPlayers.NAMES)) {
      DungeonBenchPlayers benchPlayers = new DungeonBenchPlayers(benchServer, VIEW_DISTANCE);
      try (PlacementTimeRecorder trace = new PlacementTimeRecorder()) {
        benchPlayers.entryMillis(WARM_UPS);
        double entry = benchPlayers.entryMillis(ENTRIES);
        card.gain(
            "From the request to standing inside",
            entry,
            litEntry,
            "ms",
            BenchmarkTarget.atLeast(5));
        card.gain(
            "  against a baseline with no light",
            entry,
            unlitEntry,
            "ms",
            BenchmarkTarget.atLeast(5));
        TickTimeRecorder ticks = benchPlayers.enterTogether();
        card.gain(
            "Ten runs together: worst tick",
            ticks.worstMillis(),
            baselineTick,
            "ms",
            BenchmarkTarget.atLeast(10));
        card.figure("Ten runs together: tick, p99", ticks.p99Millis(), "ms");
        PlacementTimeRecorder.WorstTick placement =
            trace.worst(ticks, bench.scratch().resolve("trace.jfr"));
        card.figure(
            "Ten runs together: most placement in a tick",
            placement.processorMillis(),
            "ms",
            BenchmarkTarget.atMost(2));
        card.figure("  by the clock, with waits for a core", placement.clockMillis(), "ms");
      }
      card.note(
          "With ten runs open: " + ServerResourceSnapshot.now(folder.database()).objects() + ".");
      benchPlayers.leaveTogether();

      bench.progress("So far:\n" + card + "\nPlaying " + runs + " runs");
      benchPlayers.playRuns(2 * DungeonBenchPlayers.SIZE);
      ServerResourceSnapshot before = ServerResourceSnapshot.settled(folder.database());
      benchPlayers.playRuns(runs);
      compare(
          "After " + runs + " runs: ",
          before,
          ServerResourceSnapshot.settled(folder.database()),
          card);
    }
  }

  private static void compare(
      String when,
      ServerResourceSnapshot before,
      ServerResourceSnapshot after,
      BenchmarkReport card) {
    after
        .objects()
        .forEach((kind, count) ->
            card.figure(
                when + kind.toLowerCase(Locale.ROOT) + " left over",
                (double) (count - before.objects().getOrDefault(kind, 0L)),
                "",
                BenchmarkTarget.atMost(0)));
    // Minestom keeps the chunk of each player's last attacker, and the last chunk that each world
    // read.
    card.figure(
        when + "unloaded chunks in memory",
        (double) after.unloadedChunks(),
        "",
        BenchmarkTarget.atMost(DungeonBenchPlayers.SIZE + 1));
    card.ratio(
        when + "heap",
        after.heapMegabytes(),
        before.heapMegabytes(),
        "MB",
        BenchmarkTarget.atMost(1.05));
    Map<String, Long> added = after.recordsSince(before);
    double unexpected =
        added.entrySet().stream()
            .filter(kind -> !HISTORY.contains(kind.getKey()))
            .mapToDouble(Map.Entry::getValue)
            .sum();
    card.figure(when + "records that are not history", unexpected, "", BenchmarkTarget.atMost(0));
    card.note("Before the runs: " + before.objects() + ". Records added: " + added + ".");
  }

  private static int runs(List<String> arguments) {
    if (arguments.size() > 1
        || !arguments.stream().allMatch(word -> word.matches("[1-9]\\d{0,5}"))) {
      throw new InputException("Usage: sojourn bench dungeon [RUNS]");
    }
    return arguments.isEmpty() ? RUNS : Integer.parseInt(arguments.getFirst());
  }
}
