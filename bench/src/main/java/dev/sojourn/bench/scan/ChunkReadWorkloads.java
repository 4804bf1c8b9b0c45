package dev.sojourn.bench.scan;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.formats.anvil.AnvilChunkReader;
import dev.sojourn.formats.anvil.InflaterKind;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.server.scan.ChunkScanResult;
import dev.sojourn.server.scan.WorldScanSummary;
import dev.sojourn.server.scan.WorldScanner;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTagIO;

/** Workloads that each read all the chunks of a sample once, in different ways. */
final class ChunkReadWorkloads {
  private ChunkReadWorkloads() {}

  /**
   * All that a scan's worker does: read the file, inflate, parse, find a spot and count the result.
   */
  static Workload scan(RegionFolder folder, int chunks, InflaterKind kind) {
    SafeSpotFinder finder = WorldScanner.finderFor(folder.environment());
    List<RegionPos> regions = folder.regions();
    AnvilChunkReader reader = folder.newReader(kind);
    return () -> {
      WorldScanSummary summary = new WorldScanSummary();
      for (RegionPos region : regions) {
        reader.visit(
            region,
            chunk -> ChunkScanResult.of(chunk, finder, SavedWorldBorder.WIDEST),
            summary::accept);
      }
      if (summary.finished() != chunks) {
        throw new IllegalStateException("The scan read " + summary.finished() + " of " + chunks);
      }
      return summary.safe();
    };
  }

  /** Inflation alone, from memory into one buffer. */
  static Workload libdeflate(ChunkSample sample) {
    int largest =
        sample.chunks().stream().mapToInt(chunk -> chunk.inflate().length).max().orElse(0);
    // With room to spare, libdeflate stays in its fast loop to the end.
    byte[] out = new byte[2 * largest];
    LibdeflateDecompressor inflater = new LibdeflateDecompressor();
    return () -> {
      long bytes = 0;
      for (ZlibChunkData chunk : sample.chunks()) {
        bytes +=
            inflater
                .zlibDecompressEx(chunk.zlib, 0, chunk.zlib.length, out, 0, out.length)
                .outputBytesProduced();
      }
      return bytes;
    };
  }

  /** From memory to a tree of tags, with no search for a spot. */
  static Workload adventure(ChunkSample sample) {
    return () -> {
      long fields = 0;
      for (ZlibChunkData chunk : sample.chunks()) {
        fields +=
            BinaryTagIO.unlimitedReader().read(chunk.stream(), BinaryTagIO.Compression.ZLIB).size();
      }
      return fields;
    };
  }
}
