package dev.sojourn.authoring.simulate;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.layout.DungeonLayoutGenerator;
import dev.sojourn.dungeons.layout.LayoutResult;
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
public final class DungeonSimulator {
  private final BlockCollisionShapes shapes;
  private final Map<BlockState, BlockWalkProperties> cells = new ConcurrentHashMap<>();

  public DungeonSimulator(BlockCollisionShapes shapes) {
    this.shapes = shapes;
  }

  /** Checks {@code seeds} consecutive seeds on all cores, and returns the results in seed order. */
  public List<LayoutCheckResult> check(DungeonDefinition dungeon, long firstSeed, int seeds) {
    return IntStream.range(0, seeds)
        .parallel()
        .mapToObj(n -> check(dungeon, firstSeed + n))
        .toList();
  }

  private LayoutCheckResult check(DungeonDefinition dungeon, long seed) {
    BlockPos origin = new BlockPos(0, dungeon.layout().grid().baseY(), 0);
    return switch (DungeonLayoutGenerator.generate(dungeon, seed, origin)) {
      case LayoutResult.Refused(String reason) ->
          new LayoutCheckResult(seed, 0, List.of("It cannot be built: " + reason + "."));
      case LayoutResult.Generated(DungeonLayout layout) ->
          new LayoutCheckResult(
              seed,
              layout.layout().pieces().size(),
              new LayoutPlaythrough(dungeon, layout, new LayoutCollisionMap(layout, this::cell))
                  .faults());
    };
  }

  private BlockWalkProperties cell(BlockState state) {
    BlockWalkProperties known = cells.get(state);
    return known != null
        ? known
        : cells.computeIfAbsent(state, s -> new BlockWalkProperties(s, shapes.of(s)));
  }
}
