package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import dev.sojourn.platform.WorldBorderArea;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.WorldBorder;

/** A world that an instance shows, whether Sojourn opened it or its host did. Any thread. */
public sealed interface InstanceWorld extends World permits MinestomWorld, AdoptedHostWorld {
  Instance instance();

  /** Shows a block over the terrain until the handle is closed. */
  ResourceHandle showBlock(BlockPos pos, BlockState state);

  /** Whether clients are shown a block here that the instance does not have. */
  default boolean hasFakeBlock(int x, int y, int z) {
    return false;
  }

  @Override
  default WorldBorderArea border() {
    WorldBorder border = instance().getWorldBorder();
    return new WorldBorderArea(border.centerX(), border.centerZ(), border.diameter() / 2);
  }
}
