package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.HeightRange;
import dev.sojourn.formats.block.StructureStart;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A view of a finished chunk in a reader's buffer, which decodes only what is asked for. It is
 * valid until the function that received it returns. Damage found while decoding ends that function
 * with an exception, which the reader turns into {@link ChunkReadResult.Damaged}.
 */
public final class AnvilChunkView implements ChunkView {
  private static final int UNKNOWN = Integer.MIN_VALUE;

  private final ChunkPos pos;
  private final AnvilChunkSection[] sections;
  private final int minSection;
  private final ChunkExtrasReader extras;
  private final boolean endsAtZero;
  private int filledSections = UNKNOWN;

  AnvilChunkView(
      ChunkPos pos, AnvilChunkSection[] sections, ChunkExtrasReader extras, boolean endsAtZero) {
    this.pos = pos;
    this.sections = sections;
    this.minSection = sections[0].y();
    this.extras = extras;
    this.endsAtZero = endsAtZero;
    for (int index = 0; endsAtZero && minSection + index < 0; index++) {
      sections[index] = sections[index].filledWithBarriers();
    }
  }

  /**
   * Whether this chunk is from before 1.18 and the game has not yet extended it below y=0. Blocks
   * there read as barriers, so that a neighbour's deep cave does not open into the void.
   */
  boolean endsAtZero() {
    return endsAtZero;
  }

  /** The heights and biomes that it uses. */
  ChunkSummary summary() {
    List<HeightRange> saved = new ArrayList<>();
    List<HeightRange> filled = new ArrayList<>();
    Set<String> biomes = new HashSet<>();
    for (AnvilChunkSection section : sections) {
      HeightRange range = new HeightRange(section.y() << 4, section.y() << 4);
      if (section.biomes() != null) {
        saved.add(range);
      }
      if (section.blocks() != null && !section.isAllAir()) {
        filled.add(range);
      }
      biomes.addAll(section.biomeIds());
    }
    return new ChunkSummary(
        saved.stream().reduce(HeightRange::union),
        filled.stream().reduce(HeightRange::union),
        biomes);
  }

  @Override
  public ChunkPos pos() {
    return pos;
  }

  @Override
  public int minY() {
    return minSection << 4;
  }

  @Override
  public int maxY() {
    return ((minSection + sections.length) << 4) - 1;
  }

  @Override
  public BlockState block(int x, int y, int z) {
    int index = (y >> 4) - minSection;
    return index >= 0 && index < sections.length
        ? sections[index].block(ChunkSection.blockCell(x, y, z))
        : BlockState.AIR;
  }

  @Override
  public String biome(int x, int y, int z) {
    int inside = Math.clamp(y, minY(), maxY());
    return sections[(inside >> 4) - minSection].biome(ChunkSection.biomeCell(x, inside, z));
  }

  @Override
  public int runEnd(int x, int z, int fromY, int toY) {
    int index = (fromY >> 4) - minSection;
    if (index < 0 || index >= sections.length) {
      return fromY;
    }
    int step = toY < fromY ? -1 : 1;
    int limit = Math.min(Math.abs(toY - fromY), step < 0 ? fromY & 15 : ~fromY & 15);
    return fromY
        + step
            * sections[index].countSameInColumn(ChunkSection.blockCell(x, fromY, z), step, limit);
  }

  /**
   * Computed from the palettes, since a stored heightmap can be too low and only reading the blocks
   * would show that.
   */
  @Override
  public int topY(int x, int z) {
    return Math.max(minY(), ((minSection + filledSections()) << 4) - 1);
  }

  @Override
  public boolean isKnownEmpty() {
    return filledSections() == 0;
  }

  /** How many sections there are below the all-air ones at the top. */
  private int filledSections() {
    if (filledSections == UNKNOWN) {
      int filled = sections.length;
      while (filled > 0 && sections[filled - 1].isAllAir()) {
        filled--;
      }
      filledSections = filled;
    }
    return filledSections;
  }

  /** A copy of the whole chunk with its block entities, which stays valid after this view. */
  public ChunkContent content() {
    ChunkContent content =
        new ChunkContent(pos, minY(), sections.length << 4, AnvilChunkSection.DEFAULT_BIOME);
    for (AnvilChunkSection section : sections) {
      content.setSection(section.y(), section.unpack());
    }
    extras.addBlockEntitiesTo(content);
    return content;
  }

  /** The structures that start in this chunk. The list stays valid after this view. */
  public List<StructureStart> structures() {
    return extras.structures(pos);
  }
}
