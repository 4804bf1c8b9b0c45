package dev.sojourn.server.cli;

import dev.sojourn.authoring.simulate.DungeonSimulator;
import dev.sojourn.authoring.simulate.LayoutCheckResult;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.server.authoring.MinestomCollisionShapes;
import java.io.PrintWriter;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description = "Checks over many layouts that a dungeon can be finished.",
    sortOptions = false)
final class SimulateCommand implements Callable<Integer> {
  private static final int MAX_SEEDS = 1_000_000;

  /** How many failing seeds are printed in full. For the rest, only the first fault is printed. */
  private static final int FAILURES_SHOWN_IN_FULL = 3;

  private static final int MAX_FAULTS_SHOWN = 12;

  @Spec CommandSpec spec;
  @Mixin PackOption packs = new PackOption();

  @Parameters(paramLabel = "DUNGEON", description = "Its id, such as sojourn:barrow.")
  String id;

  @Option(names = "--seeds", paramLabel = "N", description = "How many layouts. Default: 100.")
  int seeds = 100;

  @Option(
      names = "--first-seed",
      paramLabel = "S",
      description = "Seeds count up from it. Default: 0.")
  long firstSeed;

  @Override
  public Integer call() {
    if (seeds < 1 || seeds > MAX_SEEDS) {
      throw new ParameterException(spec.commandLine(), "--seeds must be from 1 to 1000000.");
    }
    DungeonDefinition dungeon = packs.read(content -> content.dungeon(id));
    List<LayoutCheckResult> verdicts =
        new DungeonSimulator(new MinestomCollisionShapes()).check(dungeon, firstSeed, seeds);
    List<LayoutCheckResult> failures =
        verdicts.stream().filter(result -> !result.passed()).toList();

    PrintWriter out = spec.commandLine().getOut();
    for (int index = 0; index < failures.size(); index++) {
      print(out, failures.get(index), index < FAILURES_SHOWN_IN_FULL ? MAX_FAULTS_SHOWN : 1);
    }
    IntSummaryStatistics pieces =
        verdicts.stream().mapToInt(LayoutCheckResult::pieces).summaryStatistics();
    out.printf(
        "%s: %s of %s layouts pass. They have from %s to %s pieces.%n",
        dungeon.id(), seeds - failures.size(), seeds, pieces.getMin(), pieces.getMax());
    if (failures.isEmpty()) {
      return 0;
    }
    out.printf(
        "To see one: sojourn plan %s--dungeon %s --seed %s --map plan.png%n",
        packs.packs.stream().map(pack -> "--pack " + pack + " ").collect(Collectors.joining()),
        dungeon.id(),
        failures.getFirst().seed());
    return 1;
  }

  private static void print(PrintWriter out, LayoutCheckResult failure, int limit) {
    List<String> faults = failure.faults();
    out.printf("seed %s fails: %s", failure.seed(), faults.getFirst());
    faults.stream().limit(limit).skip(1).forEach(fault -> out.printf("%n  %s", fault));
    out.println(faults.size() > limit ? " (" + (faults.size() - limit) + " more)" : "");
  }
}
