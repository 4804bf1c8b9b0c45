package dev.sojourn.bench.scan;

import static java.util.stream.Collectors.groupingBy;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finished zlib chunks of one dimension, in memory and just as the game compressed them. */
record ChunkSample(WorldEnvironment environment, List<ZlibChunkData> chunks) {
  private static final int SECTOR = 4096;
  private static final int PREFIX = 5;
  private static final byte ZLIB = 2;

  /** Of a large world, the first few files are plenty. */
  private static final int TARGET_CHUNKS = 2000;

  static ChunkSample of(RegionFolder folder) throws IOException {
    List<ZlibChunkData> chunks = new ArrayList<>();
    for (RegionPos region : folder.regions()) {
      ByteBuffer file =
          ByteBuffer.wrap(Files.readAllBytes(folder.path().resolve(region.fileName())));
      for (ChunkPos pos : folder.finishedChunks(region)) {
        int start = (file.getInt(RegionPos.slot(pos) * Integer.BYTES) >>> 8) * SECTOR;
        if (file.get(start + PREFIX - 1) == ZLIB && file.getInt(start) < 250 * SECTOR) {
          byte[] zlib = new byte[file.getInt(start) - 1];
          file.get(start + PREFIX, zlib);
          chunks.add(new ZlibChunkData(pos, zlib));
        }
      }
      if (chunks.size() >= TARGET_CHUNKS) {
        break;
      }
    }
    return new ChunkSample(folder.environment(), chunks);
  }

  /** Writes these chunks, and no others, into a world in the layout that Minestom reads. */
  RegionFolder writeTo(Path world) throws IOException {
    Path folder = world.resolve(Path.of("dimensions", "minecraft", environment.id(), "region"));
    Files.createDirectories(folder);
    for (Map.Entry<RegionPos, List<ZlibChunkData>> file :
        chunks.stream().collect(groupingBy(chunk -> RegionPos.containing(chunk.pos))).entrySet()) {
      Files.write(folder.resolve(file.getKey().fileName()), regionFile(file.getValue()));
    }
    return new RegionFolder(folder, environment);
  }

  private static byte[] regionFile(List<ZlibChunkData> chunks) {
    int next = 2;
    ByteBuffer file =
        ByteBuffer.allocate((next + chunks.stream().mapToInt(ChunkSample::sectors).sum()) * SECTOR);
    for (ZlibChunkData chunk : chunks) {
      file.putInt(RegionPos.slot(chunk.pos) * Integer.BYTES, next << 8 | sectors(chunk));
      file.position(next * SECTOR).putInt(chunk.zlib.length + 1).put(ZLIB).put(chunk.zlib);
      next += sectors(chunk);
    }
    return file.array();
  }

  private static int sectors(ZlibChunkData chunk) {
    return Math.ceilDiv(PREFIX + chunk.zlib.length, SECTOR);
  }
}
