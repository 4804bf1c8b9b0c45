package dev.sojourn.minestom.chunk;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Objects;
import java.util.function.Supplier;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.heightmap.Heightmap;
import net.minestom.server.registry.Registry;
import net.minestom.server.world.biome.Biome;

/** Any chunk of Minestom's, as the engine reads it. It shows changes as they happen. */
public final class MinestomChunkView implements ChunkView {
  private final Chunk chunk;
  private final BlockStateConverter blocks;
  private final Registry<Biome> biomes;

  public MinestomChunkView(Chunk chunk, BlockStateConverter blocks, Registry<Biome> biomes) {
    this.chunk = chunk;
    this.blocks = blocks;
    this.biomes = biomes;
  }

  @Override
  public ChunkPos pos() {
    return new ChunkPos(chunk.getChunkX(), chunk.getChunkZ());
  }

  @Override
  public int minY() {
    return chunk.getMinSection() << 4;
  }

  @Override
  public int maxY() {
    return (chunk.getMaxSection() << 4) - 1;
  }

  @Override
  public BlockState block(int x, int y, int z) {
    return blocks.state(
        read(() -> Objects.requireNonNull(chunk.getBlock(x, y, z, Block.Getter.Condition.TYPE))));
  }

  @Override
  public String biome(int x, int y, int z) {
    int inside = Math.clamp(y, minY(), maxY());
    int id =
        read(() ->
            chunk
                .getSectionAt(inside)
                .biomePalette()
                .get((x & 15) >> 2, (inside & 15) >> 2, (z & 15) >> 2));
    return Objects.requireNonNull(biomes.getKey(id)).name();
  }

  @Override
  public int topY(int x, int z) {
    return Math.max(minY(), read(() -> Heightmap.getHighestBlockSection(chunk)) - 1);
  }

  private <T> T read(Supplier<T> reading) {
    chunk.lockReadLock();
    try {
      return reading.get();
    } finally {
      chunk.unlockReadLock();
    }
  }
}
