package dev.sojourn.paper.world;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.paper.compat.ServerAdapter;
import java.util.Map;
import org.bukkit.HeightMap;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;

/**
 * A loaded chunk, read in place: most checks ask for a few blocks, and a snapshot copies them all.
 *
 * @param states each state that has been seen, of which the game has a fixed number
 */
record BukkitChunkView(
    World world, ServerAdapter adapter, ChunkPos pos, Map<BlockData, BlockState> states)
    implements ChunkView {
  @Override
  public int minY() {
    return world.getMinHeight();
  }

  @Override
  public int maxY() {
    return world.getMaxHeight() - 1;
  }

  @Override
  public BlockState block(int x, int y, int z) {
    if (y < minY() || y > maxY()) {
      return BlockState.AIR;
    }
    return states.computeIfAbsent(
        world.getBlockData(worldX(x), y, worldZ(z)), data -> BlockState.parse(data.getAsString()));
  }

  @Override
  public String biome(int x, int y, int z) {
    return adapter.biome(world, worldX(x), Math.clamp(y, minY(), maxY()), worldZ(z));
  }

  @Override
  public int topY(int x, int z) {
    return world.getHighestBlockYAt(worldX(x), worldZ(z), HeightMap.WORLD_SURFACE);
  }

  private int worldX(int x) {
    return pos.minBlockX() + (x & 15);
  }

  private int worldZ(int z) {
    return pos.minBlockZ() + (z & 15);
  }
}
