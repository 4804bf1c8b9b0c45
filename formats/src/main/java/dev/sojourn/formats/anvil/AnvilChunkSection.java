package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.PalettedContainer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A 16-block-high section of a stored chunk. As in the game, missing blocks read as air and missing
 * biomes as plains.
 *
 * @param fill the block in every cell, if the section stores no blocks
 */
record AnvilChunkSection(
    int y,
    @Nullable PackedPalettedContainer<BlockState> blocks,
    @Nullable PackedPalettedContainer<String> biomes,
    BlockState fill) {
  static final String DEFAULT_BIOME = "minecraft:plains";

  private static final BlockState BARRIER = BlockState.of("barrier");

  AnvilChunkSection(
      int y,
      @Nullable PackedPalettedContainer<BlockState> blocks,
      @Nullable PackedPalettedContainer<String> biomes) {
    this(y, blocks, biomes, BlockState.AIR);
  }

  /** The same biomes, with barriers for blocks. */
  AnvilChunkSection filledWithBarriers() {
    return new AnvilChunkSection(y, null, biomes, BARRIER);
  }

  BlockState block(int cell) {
    return blocks == null ? fill : blocks.get(cell);
  }

  String biome(int cell) {
    return biomes == null ? DEFAULT_BIOME : biomes.get(cell);
  }

  int countSameInColumn(int cell, int step, int limit) {
    return blocks == null ? limit : blocks.countSameInColumn(cell, step, limit);
  }

  boolean isAllAir() {
    return blocks == null ? fill.isAir() : blocks.isAll(BlockState::isAir);
  }

  List<String> biomeIds() {
    return biomes == null ? List.of() : biomes.palette();
  }

  int paletteBytes() {
    return (blocks == null ? 0 : blocks.paletteBytes())
        + (biomes == null ? 0 : biomes.paletteBytes());
  }

  ChunkSection unpack() {
    return new ChunkSection(
        blocks == null ? PalettedContainer.uniform(ChunkSection.BLOCKS, fill) : blocks.unpack(),
        biomes == null
            ? PalettedContainer.uniform(ChunkSection.BIOME_CELLS, DEFAULT_BIOME)
            : biomes.unpack());
  }
}
