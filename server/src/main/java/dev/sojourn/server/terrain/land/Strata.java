package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.Relief.SEA_LEVEL;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Palette;
import dev.sojourn.formats.block.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lays a chunk's rock, soil and water. Only the sections that the surface crosses cost any work.
 */
public final class Strata {
  private static final Environment WORLD = Environment.OVERWORLD;
  private static final int LAYER = 16 * 16;
  private static final int SOIL_DEPTH = 3;
  private static final BlockState BEDROCK = BlockState.of("bedrock");
  private static final BlockState DEEPSLATE = BlockState.of("deepslate");
  private static final BlockState STONE = Soil.ROCK.top();
  private static final BlockState WATER = BlockState.of("water");
  private static final BlockState ICE = BlockState.of("ice");

  private final Column[] columns = new Column[LAYER];
  private final List<String> biomes = new ArrayList<>();
  private final char[] biomeCells = new char[Section.BIOME_CELLS];
  private int lowestSoil = Integer.MAX_VALUE;
  private int highestBlock = SEA_LEVEL;

  private Strata(Ground ground, ChunkPos pos) {
    for (int cell = 0; cell < LAYER; cell++) {
      Column column = ground.column(pos.minBlockX() + (cell & 15), pos.minBlockZ() + (cell >> 4));
      columns[cell] = column;
      lowestSoil = Math.min(lowestSoil, column.height() - SOIL_DEPTH);
      highestBlock = Math.max(highestBlock, column.height());
    }
    for (int cell = 0; cell < Section.BIOME_CELLS; cell++) {
      Biome biome =
          ground.storedBiome(pos.minBlockX() + (cell & 3) * 4, pos.minBlockZ() + (cell & 12));
      biomeCells[cell] = enter(biomes, biome.id());
    }
  }

  public static ChunkContent lay(Ground ground, ChunkPos pos) {
    Strata strata = new Strata(ground, pos);
    ChunkContent chunk =
        new ChunkContent(pos, WORLD.minY(), WORLD.height(), strata.biomes.getFirst());
    for (int bottom = chunk.minY(); bottom < chunk.maxY(); bottom += 16) {
      Palette<String> biomes = palette(strata.biomes, strata.biomeCells.clone());
      chunk.setSection(bottom >> 4, new Section(strata.blocks(bottom), biomes));
    }
    return chunk;
  }

  private Palette<BlockState> blocks(int bottom) {
    if (bottom == WORLD.minY()) {
      char[] cells = new char[Section.BLOCKS];
      Arrays.fill(cells, 0, LAYER, (char) 1);
      return Palette.of(List.of(DEEPSLATE, BEDROCK), cells);
    }
    if (bottom + 15 < lowestSoil) {
      return Palette.uniform(Section.BLOCKS, bottom < 0 ? DEEPSLATE : STONE);
    }
    return bottom > highestBlock
        ? Palette.uniform(Section.BLOCKS, BlockState.AIR)
        : surface(bottom);
  }

  private Palette<BlockState> surface(int bottom) {
    List<BlockState> states = new ArrayList<>();
    char[] cells = new char[Section.BLOCKS];
    for (int cell = 0; cell < LAYER; cell++) {
      Column column = columns[cell];
      int y = bottom;
      while (y < bottom + 16) {
        Stratum stratum = stratumAt(column, y);
        char index = enter(states, stratum.block());
        for (; y <= Math.min(stratum.top(), bottom + 15); y++) {
          cells[(y - bottom) * LAYER + cell] = index;
        }
      }
    }
    return palette(states, cells);
  }

  private static Stratum stratumAt(Column column, int y) {
    int height = column.height();
    if (y < height - SOIL_DEPTH) {
      return new Stratum(STONE, height - SOIL_DEPTH - 1);
    }
    if (y <= height) {
      return y < height
          ? new Stratum(column.soil().under(), height - 1)
          : new Stratum(column.soil().top(), height);
    }
    if (y <= SEA_LEVEL) {
      return y < SEA_LEVEL
          ? new Stratum(WATER, SEA_LEVEL - 1)
          : new Stratum(column.isIced() ? ICE : WATER, SEA_LEVEL);
    }
    return new Stratum(BlockState.AIR, Integer.MAX_VALUE);
  }

  private static <T> char enter(List<T> values, T value) {
    int index = values.indexOf(value);
    if (index < 0) {
      index = values.size();
      values.add(value);
    }
    return (char) index;
  }

  private static <T> Palette<T> palette(List<T> values, char[] cells) {
    return values.size() == 1
        ? Palette.uniform(cells.length, values.getFirst())
        : Palette.of(values, cells);
  }

  /** A run of one block in a column, up to and including {@code top}. */
  private record Stratum(BlockState block, int top) {}
}
