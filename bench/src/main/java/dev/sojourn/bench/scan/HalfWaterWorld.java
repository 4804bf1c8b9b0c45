package dev.sojourn.bench.scan;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.UnsafeCause;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Real chunks, tiled into a chequerboard of land and open water. */
public final class HalfWaterWorld {
  /** How far it reaches from 0,0 on each side, in blocks. */
  public static final int REACH = 1536;

  private static final SafeSpotFinder FINDER =
      new SafeSpotFinder(SpotSafetyRule.standard(), VerticalZone.SURFACE);

  private final List<RelocatableChunk> land = new ArrayList<>();
  private final List<RelocatableChunk> water = new ArrayList<>();

  private HalfWaterWorld() {}

  /** Water and land alternate in squares of 8 by 8 chunks. */
  public static boolean isWater(ChunkPos chunk) {
    return ((chunk.x() ^ chunk.z()) & 8) != 0;
  }

  /** Writes such a world, made from the chunks of the source worlds. */
  public static RegionFolder write(List<Path> sources, Path world) throws IOException {
    HalfWaterWorld tiles = new HalfWaterWorld();
    for (Path source : sources) {
      tiles.takeFrom(WorldFolder.open(source).mainDimension());
    }
    if (tiles.land.isEmpty() || tiles.water.isEmpty()) {
      throw new InputException("The benchmark needs worlds with both land and open water.");
    }
    Random random = new Random(1);
    int regions = REACH / 512;
    for (int z = -regions; z < regions; z++) {
      for (int x = -regions; x < regions; x++) {
        List<ZlibChunkData> chunks =
            new RegionPos(x, z).chunks().stream().map(pos -> tiles.at(pos, random)).toList();
        new ChunkSample(WorldEnvironment.OVERWORLD, chunks).writeTo(world);
      }
    }
    return WorldFolder.open(world).mainDimension();
  }

  /** Land is a chunk in which at least half of the columns are safe, as most inland ones are. */
  private void takeFrom(RegionFolder folder) throws IOException {
    for (ZlibChunkData chunk : ChunkSample.of(folder).chunks()) {
      ChunkView view = folder.read(chunk.pos).orElseThrow();
      if (FINDER.inChunk(view, 0).equals(new SafetyResult.Rejected(UnsafeCause.WATER))) {
        water.add(new RelocatableChunk(chunk));
      } else if (safeColumns(view) >= 128) {
        land.add(new RelocatableChunk(chunk));
      }
    }
  }

  private static long safeColumns(ChunkView chunk) {
    return IntStream.range(0, 256)
        .filter(
            column -> FINDER.inColumn(chunk, column & 15, column >> 4) instanceof SafetyResult.Safe)
        .count();
  }

  private ZlibChunkData at(ChunkPos pos, Random random) {
    List<RelocatableChunk> kind = isWater(pos) ? water : land;
    return kind.get(random.nextInt(kind.size())).at(pos);
  }
}
