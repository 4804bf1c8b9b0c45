package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.PalettedContainer;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lays a chunk's rock, soil and water. Only the sections that the surface crosses cost any work.
 */
public final class ChunkTerrainFiller {
  private static final WorldEnvironment WORLD = WorldEnvironment.OVERWORLD;
  private static final int LAYER = 16 * 16;
  private static final int SOIL_DEPTH = 3;
  private static final BlockState BEDROCK = BlockState.of("bedrock");
  private static final BlockState DEEPSLATE = BlockState.of("deepslate");
  private static final BlockState STONE = SurfaceMaterial.ROCK.top();
  private static final BlockState WATER = BlockState.of("water");
  private static final BlockState ICE = BlockState.of("ice");

  private final TerrainColumn[] columns = new TerrainColumn[LAYER];
  private final List<String> biomes = new ArrayList<>();
  private final char[] biomeCells = new char[ChunkSection.BIOME_CELLS];
  private int lowestSoil = Integer.MAX_VALUE;
  private int highestBlock = SEA_LEVEL;

  private ChunkTerrainFiller(ChunkTerrainColumns ground, ChunkPos pos) {
    for (int cell = 0; cell < LAYER; cell++) {
      TerrainColumn column =
          ground.column(pos.minBlockX() + (cell & 15), pos.minBlockZ() + (cell >> 4));
      columns[cell] = column;
      lowestSoil = Math.min(lowestSoil, column.height() - SOIL_DEPTH);
      highestBlock = Math.max(highestBlock, column.height());
    }
    for (int cell = 0; cell < ChunkSection.BIOME_CELLS; cell++) {
      TerrainBiome biome =
          ground.storedBiome(pos.minBlockX() + (cell & 3) * 4, pos.minBlockZ() + (cell & 12));
      biomeCells[cell] = paletteIndex(biomes, biome.id());
    }
  }

  public static ChunkContent lay(ChunkTerrainColumns ground, ChunkPos pos) {
    ChunkTerrainFiller filler = new ChunkTerrainFiller(ground, pos);
    ChunkContent chunk =
        new ChunkContent(pos, WORLD.minY(), WORLD.height(), filler.biomes.getFirst());
    for (int bottom = chunk.minY(); bottom < chunk.maxY(); bottom += 16) {
      PalettedContainer<String> biomes = palette(filler.biomes, filler.biomeCells.clone());
      chunk.setSection(bottom >> 4, new ChunkSection(filler.blocks(bottom), biomes));
    }
    return chunk;
  }

  private PalettedContainer<BlockState> blocks(int bottom) {
    if (bottom == WORLD.minY()) {
      char[] cells = new char[ChunkSection.BLOCKS];
      Arrays.fill(cells, 0, LAYER, (char) 1);
      return PalettedContainer.of(List.of(DEEPSLATE, BEDROCK), cells);
    }
    if (bottom + 15 < lowestSoil) {
      return PalettedContainer.uniform(ChunkSection.BLOCKS, bottom < 0 ? DEEPSLATE : STONE);
    }
    return bottom > highestBlock
        ? PalettedContainer.uniform(ChunkSection.BLOCKS, BlockState.AIR)
        : surface(bottom);
  }

  private PalettedContainer<BlockState> surface(int bottom) {
    List<BlockState> states = new ArrayList<>();
    char[] cells = new char[ChunkSection.BLOCKS];
    for (int cell = 0; cell < LAYER; cell++) {
      TerrainColumn column = columns[cell];
      int y = bottom;
      while (y < bottom + 16) {
        BlockLayer layer = layerAt(column, y);
        char index = paletteIndex(states, layer.block());
        for (; y <= Math.min(layer.top(), bottom + 15); y++) {
          cells[(y - bottom) * LAYER + cell] = index;
        }
      }
    }
    return palette(states, cells);
  }

  private static BlockLayer layerAt(TerrainColumn column, int y) {
    int height = column.height();
    if (y < height - SOIL_DEPTH) {
      return new BlockLayer(STONE, height - SOIL_DEPTH - 1);
    }
    if (y <= height) {
      return y < height
          ? new BlockLayer(column.surface().under(), height - 1)
          : new BlockLayer(column.surface().top(), height);
    }
    if (y <= SEA_LEVEL) {
      return y < SEA_LEVEL
          ? new BlockLayer(WATER, SEA_LEVEL - 1)
          : new BlockLayer(column.isIced() ? ICE : WATER, SEA_LEVEL);
    }
    return new BlockLayer(BlockState.AIR, Integer.MAX_VALUE);
  }

  private static <T> char paletteIndex(List<T> values, T value) {
    int index = values.indexOf(value);
    if (index < 0) {
      index = values.size();
      values.add(value);
    }
    return (char) index;
  }

  private static <T> PalettedContainer<T> palette(List<T> values, char[] cells) {
    return values.size() == 1
        ? PalettedContainer.uniform(cells.length, values.getFirst())
        : PalettedContainer.of(values, cells);
  }

  /** A run of one block in a column, up to and including {@code top}. */
  private record BlockLayer(BlockState block, int top) {}
}
