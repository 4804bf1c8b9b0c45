package dev.sojourn.minestom.light;

import net.minestom.server.instance.palette.Palette;
import org.jspecify.annotations.Nullable;

/**
 * One chunk while its light is worked on. It reads copies of the sections that it needs, so the
 * tick never waits for the chunk's lock. Coordinates are those of {@link Levels}.
 */
final class Draft {
  private final LitChunk chunk;
  private final @Nullable Palette[] blocks;
  private final Levels sky;
  private final Levels block;

  Draft(LitChunk chunk, ChunkLight start) {
    this.chunk = chunk;
    this.blocks = new Palette[chunk.getSections().size()];
    this.sky = new Levels(start.sky());
    this.block = new Levels(start.block());
  }

  /** The light that the chunk would have with no neighbours. */
  static Draft alone(LitChunk chunk) {
    Draft draft = new Draft(chunk, ChunkLight.dark(chunk.getSections().size()));
    if (chunk.getInstance().getCachedDimensionType().hasSkylight()) {
      Sources.sunlight(draft);
    }
    Sources.lamps(draft);
    return draft;
  }

  LitChunk chunk() {
    return chunk;
  }

  int sections() {
    return blocks.length;
  }

  Levels sky() {
    return sky;
  }

  Levels block() {
    return block;
  }

  Palette blocks(int section) {
    Palette copy = blocks[section];
    if (copy == null) {
      copy = chunk.copyOfBlocks(section);
      blocks[section] = copy;
    }
    return copy;
  }

  int optics(int x, int y, int z) {
    return Optics.of(blocks(y >> 4).get(x & 15, y & 15, z & 15));
  }

  ChunkLight finish() {
    return new ChunkLight(sky.finish(), block.finish());
  }
}
