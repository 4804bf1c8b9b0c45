package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import java.util.function.Consumer;

/** Scenery in any world, and buildings in those that Sojourn opened. Any thread. */
public final class MinestomScenery implements Scenery {
  private final MinestomWorlds worlds;

  public MinestomScenery(MinestomWorlds worlds) {
    this.worlds = worlds;
  }

  @Override
  public Handle change(String world, BlockPos pos, BlockState state) {
    return worlds.any(world).orElse(null) instanceof HostWorld hosted
        ? hosted.cover(pos, state)
        : find(world).edits().cover(pos, state);
  }

  @Override
  public Handle raise(String world, Box bounds, Consumer<ChunkContent> painter) {
    try (var _ = PlacementEvent.start()) {
      return find(world).raise(bounds, painter);
    }
  }

  private MinestomWorld find(String id) {
    return worlds
        .world(id)
        .orElseThrow(() -> new IllegalArgumentException("There is no world '" + id + "'"));
  }
}
