package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.TemporaryBlocks;
import java.util.function.Consumer;

/** Scenery in any world, and buildings in those that Sojourn opened. Any thread. */
public final class MinestomScenery implements TemporaryBlocks {
  private final MinestomWorlds worlds;

  public MinestomScenery(MinestomWorlds worlds) {
    this.worlds = worlds;
  }

  @Override
  public ResourceHandle setBlock(String world, BlockPos pos, BlockState state) {
    return worlds.any(world).orElse(null) instanceof AdoptedHostWorld hosted
        ? hosted.addScenery(pos, state)
        : find(world).edits().addScenery(pos, state);
  }

  @Override
  public ResourceHandle placeStructure(
      String world, BlockBox bounds, Consumer<ChunkContent> painter) {
    try (var _ = PlacementJfrEvent.start()) {
      return find(world).raise(bounds, painter);
    }
  }

  private MinestomWorld find(String id) {
    return worlds
        .world(id)
        .orElseThrow(() -> new IllegalArgumentException("There is no world '" + id + "'"));
  }
}
