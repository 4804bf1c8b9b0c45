package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Checks that a layout's entry is safe, that its markers can be walked to as its gates open, and
 * that a script completes the run.
 */
public final class Simulator {
  private final Shapes shapes;
  private final SafetyRule rule;
  private final Map<BlockState, Cell> cells = new ConcurrentHashMap<>();

  public Simulator(Shapes shapes, SafetyRule rule) {
    this.shapes = shapes;
    this.rule = rule;
  }

  /** Checks {@code seeds} consecutive seeds on all cores, and returns the results in seed order. */
  public List<Verdict> check(Definition dungeon, long firstSeed, int seeds) {
    return IntStream.range(0, seeds)
        .parallel()
        .mapToObj(n -> check(dungeon, firstSeed + n))
        .toList();
  }

  private Verdict check(Definition dungeon, long seed) {
    BlockPos origin = new BlockPos(0, dungeon.layout().grid().baseY(), 0);
    return switch (new Architect(rule).draft(dungeon, seed, origin)) {
      case Draft.Refused(String reason) ->
          new Verdict(seed, 0, List.of("It cannot be built: " + reason + "."));
      case Draft.Drawn(Blueprint layout) ->
          new Verdict(
              seed,
              layout.layout().pieces().size(),
              new Playthrough(dungeon, layout, new Terrain(layout, this::cell), rule).faults());
    };
  }

  private Cell cell(BlockState state) {
    Cell known = cells.get(state);
    return known != null ? known : cells.computeIfAbsent(state, s -> new Cell(s, shapes.of(s)));
  }
}
