package dev.sojourn.formats.block;

/** A 16-block-high section of a chunk, with its cells in the game's order. */
public record ChunkSection(PalettedContainer<BlockState> blocks, PalettedContainer<String> biomes) {
  public static final int BLOCKS = 4096;
  public static final int BIOME_CELLS = 64;

  public static ChunkSection filled(BlockState block, String biome) {
    return new ChunkSection(
        PalettedContainer.uniform(BLOCKS, block), PalettedContainer.uniform(BIOME_CELLS, biome));
  }

  public static int blockCell(int x, int y, int z) {
    return (y & 15) << 8 | (z & 15) << 4 | (x & 15);
  }

  /** The cell of 4 by 4 by 4 blocks that holds a block. */
  public static int biomeCell(int x, int y, int z) {
    return (y & 12) << 2 | (z & 12) | (x & 12) >> 2;
  }

  public boolean isAllAir() {
    return blocks.values().stream().allMatch(BlockState::isAir);
  }
}
