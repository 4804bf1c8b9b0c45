package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import dev.sojourn.formats.nbt.Literal;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.TagType;
import java.util.ArrayList;
import java.util.List;

/** Locates the sections in a chunk's NBT, without decoding them. */
final class SectionParser {
  private static final Literal Y = new Literal("Y");
  private static final Literal BLOCK_STATES = new Literal("block_states");
  private static final Literal BIOMES = new Literal("biomes");
  private static final int DEPTH = 3;
  private static final int MAX_SECTIONS = 256;
  private static final int LEAST_BLOCK_BITS = 4;

  /** Far above any real chunk. Decoded, palettes take some twenty times their stored size. */
  private static final int MAX_PALETTE_BYTES = 4 << 20;

  private final PaletteEntries<BlockState> states = PaletteEntries.ofBlocks();
  private final PaletteEntries<String> biomeIds = PaletteEntries.ofBiomes();
  private final Environment environment;

  SectionParser(Environment environment) {
    this.environment = environment;
  }

  /**
   * Walks over the list at the cursor. Gives the sections from the bottom up with no gaps, over the
   * dimension's usual height and whatever the chunk stores beyond it.
   */
  StoredSection[] parse(NbtCursor nbt) {
    int count = nbt.enterList();
    if (count > MAX_SECTIONS || (count > 0 && nbt.type() != TagType.COMPOUND)) {
      throw new MalformedDataException("its list of sections is not one");
    }
    List<StoredSection> stored = new ArrayList<>(count);
    int paletteBytes = 0;
    StoredSection section = new StoredSection(0, null, null);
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
  private StoredSection parseSection(NbtCursor nbt, StoredSection before) {
    int y = Integer.MIN_VALUE;
    PackedCells<BlockState> blocks = null;
    PackedCells<String> biomes = null;
    while (nbt.nextField()) {
      if (nbt.isNumber(Y)) {
        y = nbt.readNumber();
      } else if (nbt.isField(BLOCK_STATES, TagType.COMPOUND)) {
        blocks =
            before.blocks() != null && before.blocks().skipCopy()
                ? before.blocks()
                : new PackedCells<>(nbt, states, Section.BLOCKS, LEAST_BLOCK_BITS);
      } else if (nbt.isField(BIOMES, TagType.COMPOUND)) {
        biomes =
            before.biomes() != null && before.biomes().skipCopy()
                ? before.biomes()
                : new PackedCells<>(nbt, biomeIds, Section.BIOME_CELLS, 0);
      } else {
        nbt.skipField(DEPTH);
      }
    }
    return new StoredSection(y, blocks, biomes);
  }

  private StoredSection[] stack(List<StoredSection> stored) {
    int lowest = environment.minY() >> 4;
    int highest = lowest + (environment.height() >> 4) - 1;
    for (StoredSection section : stored) {
      if (section.y() < Byte.MIN_VALUE || section.y() > Byte.MAX_VALUE) {
        throw new MalformedDataException("a section has no height");
      }
      lowest = Math.min(lowest, section.y());
      highest = Math.max(highest, section.y());
    }
    StoredSection[] stack = new StoredSection[highest - lowest + 1];
    for (StoredSection section : stored) {
      stack[section.y() - lowest] = section;
    }
    for (int index = 0; index < stack.length; index++) {
      if (stack[index] == null) {
        stack[index] = new StoredSection(lowest + index, null, null);
      }
    }
    return stack;
  }
}
