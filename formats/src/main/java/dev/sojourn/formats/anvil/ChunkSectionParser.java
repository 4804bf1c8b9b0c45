package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.nbt.AsciiLiteral;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.ArrayList;
import java.util.List;

/** Locates the sections in a chunk's NBT, without decoding them. */
final class ChunkSectionParser {
  private static final AsciiLiteral Y = new AsciiLiteral("Y");
  private static final AsciiLiteral BLOCK_STATES = new AsciiLiteral("block_states");
  private static final AsciiLiteral BIOMES = new AsciiLiteral("biomes");
  private static final int DEPTH = 3;
  private static final int MAX_SECTIONS = 256;
  private static final int LEAST_BLOCK_BITS = 4;

  /** Far above any real chunk. Decoded, palettes take some twenty times their stored size. */
  private static final int MAX_PALETTE_BYTES = 4 << 20;

  private final PaletteEntryDecoder<BlockState> states = PaletteEntryDecoder.ofBlocks();
  private final PaletteEntryDecoder<String> biomeIds = PaletteEntryDecoder.ofBiomes();
  private final WorldEnvironment environment;

  ChunkSectionParser(WorldEnvironment environment) {
    this.environment = environment;
  }

  /**
   * Walks over the list at the cursor. Gives the sections from the bottom up with no gaps, over the
   * dimension's usual height and whatever the chunk stores beyond it.
   */
  AnvilChunkSection[] parse(NbtCursor nbt) {
    int count = nbt.enterList();
    if (count > MAX_SECTIONS || (count > 0 && nbt.type() != NbtTagType.COMPOUND)) {
      throw new MalformedDataException("its list of sections is not one");
    }
    List<AnvilChunkSection> stored = new ArrayList<>(count);
    int paletteBytes = 0;
    AnvilChunkSection section = new AnvilChunkSection(0, null, null);
    for (int index = 0; index < count; index++) {
      section = parseSection(nbt, section);
      // A section with no blocks and no biomes holds only light, and may lie outside the world.
      if (section.blocks() != null || section.biomes() != null) {
        stored.add(section);
        paletteBytes += section.paletteBytes();
      }
    }
    if (paletteBytes > MAX_PALETTE_BYTES) {
      throw new MalformedDataException("its palettes are impossibly large");
    }
    return stack(stored);
  }

  /**
   * Reuses the containers of the section before if they are identical. Half of a chunk is sky,
   * where each section repeats the same air and biome.
   */
  private AnvilChunkSection parseSection(NbtCursor nbt, AnvilChunkSection before) {
    int y = Integer.MIN_VALUE;
    PackedPalettedContainer<BlockState> blocks = null;
    PackedPalettedContainer<String> biomes = null;
    while (nbt.nextField()) {
      if (nbt.isNumber(Y)) {
        y = nbt.readNumber();
      } else if (nbt.isField(BLOCK_STATES, NbtTagType.COMPOUND)) {
        blocks =
            before.blocks() != null && before.blocks().skipCopy()
                ? before.blocks()
                : new PackedPalettedContainer<>(nbt, states, ChunkSection.BLOCKS, LEAST_BLOCK_BITS);
      } else if (nbt.isField(BIOMES, NbtTagType.COMPOUND)) {
        biomes =
            before.biomes() != null && before.biomes().skipCopy()
                ? before.biomes()
                : new PackedPalettedContainer<>(nbt, biomeIds, ChunkSection.BIOME_CELLS, 0);
      } else {
        nbt.skipField(DEPTH);
      }
    }
    return new AnvilChunkSection(y, blocks, biomes);
  }

  private AnvilChunkSection[] stack(List<AnvilChunkSection> stored) {
    int lowest = environment.minY() >> 4;
    int highest = lowest + (environment.height() >> 4) - 1;
    for (AnvilChunkSection section : stored) {
      if (section.y() < Byte.MIN_VALUE || section.y() > Byte.MAX_VALUE) {
        throw new MalformedDataException("a section has no height");
      }
      lowest = Math.min(lowest, section.y());
      highest = Math.max(highest, section.y());
    }
    AnvilChunkSection[] stack = new AnvilChunkSection[highest - lowest + 1];
    for (AnvilChunkSection section : stored) {
      stack[section.y() - lowest] = section;
    }
    for (int index = 0; index < stack.length; index++) {
      if (stack[index] == null) {
        stack[index] = new AnvilChunkSection(lowest + index, null, null);
      }
    }
    return stack;
  }
}
