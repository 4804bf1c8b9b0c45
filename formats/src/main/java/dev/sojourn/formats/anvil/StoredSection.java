package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Palette;
import dev.sojourn.formats.block.Section;
import org.jspecify.annotations.Nullable;

/** Sixteen layers of a stored chunk. Like the game, it reads what is missing as air in plains. */
record StoredSection(
    int y, @Nullable PackedCells<BlockState> blocks, @Nullable PackedCells<String> biomes) {
  static final String DEFAULT_BIOME = "minecraft:plains";

  BlockState block(int cell) {
    return blocks == null ? BlockState.AIR : blocks.get(cell);
  }

  String biome(int cell) {
    return biomes == null ? DEFAULT_BIOME : biomes.get(cell);
  }

  int sameBeyond(int cell, int step, int limit) {
    return blocks == null ? limit : blocks.sameBeyond(cell, step, limit);
  }

  boolean isAllAir() {
    return blocks == null || blocks.isAll(BlockState::isAir);
  }

  int paletteBytes() {
    return (blocks == null ? 0 : blocks.paletteBytes())
        + (biomes == null ? 0 : biomes.paletteBytes());
  }

  Section unpack() {
    return new Section(
        blocks == null ? Palette.uniform(Section.BLOCKS, BlockState.AIR) : blocks.unpack(),
        biomes == null ? Palette.uniform(Section.BIOME_CELLS, DEFAULT_BIOME) : biomes.unpack());
  }
}
