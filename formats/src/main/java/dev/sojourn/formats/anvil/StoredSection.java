package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Palette;
import dev.sojourn.formats.block.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A 16-block-high section of a stored chunk. As in the game, missing blocks read as air and missing
 * biomes as plains.
 *
 * @param fill the block in every cell, if the section stores no blocks
 */
record StoredSection(
    int y,
    @Nullable PackedCells<BlockState> blocks,
    @Nullable PackedCells<String> biomes,
    BlockState fill) {
  static final String DEFAULT_BIOME = "minecraft:plains";

  private static final BlockState BARRIER = BlockState.of("barrier");

  StoredSection(
      int y, @Nullable PackedCells<BlockState> blocks, @Nullable PackedCells<String> biomes) {
    this(y, blocks, biomes, BlockState.AIR);
  }

  /** The same biomes, with barriers for blocks. */
  StoredSection walledOff() {
    return new StoredSection(y, null, biomes, BARRIER);
  }

  BlockState block(int cell) {
    return blocks == null ? fill : blocks.get(cell);
  }

  String biome(int cell) {
    return biomes == null ? DEFAULT_BIOME : biomes.get(cell);
  }

  int sameBeyond(int cell, int step, int limit) {
    return blocks == null ? limit : blocks.sameBeyond(cell, step, limit);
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

  Section unpack() {
    return new Section(
        blocks == null ? Palette.uniform(Section.BLOCKS, fill) : blocks.unpack(),
        biomes == null ? Palette.uniform(Section.BIOME_CELLS, DEFAULT_BIOME) : biomes.unpack());
  }
}
