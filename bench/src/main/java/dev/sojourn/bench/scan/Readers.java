package dev.sojourn.bench.scan;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import dev.sojourn.bench.measure.Race;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.formats.anvil.ChunkReader;
import dev.sojourn.formats.anvil.Inflation;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.server.scan.Finding;
import dev.sojourn.server.scan.Scan;
import dev.sojourn.server.scan.Summary;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTagIO;

/** Workloads that each read all the chunks of a sample once, in different ways. */
final class Readers {
  private Readers() {}

  /**
   * All that a scan's worker does: read the file, inflate, parse, find a spot and count the result.
   */
  static Race.Lap scan(RegionFolder folder, int chunks, Inflation inflation) {
    SpotFinder finder = Scan.finderFor(folder.environment());
    List<RegionPos> regions = folder.regions();
    ChunkReader reader = folder.newReader(inflation);
    return () -> {
      Summary summary = new Summary();
      for (RegionPos region : regions) {
        reader.visit(
            region, chunk -> Finding.of(chunk, finder, SavedBorder.WIDEST), summary::accept);
      }
      if (summary.finished() != chunks) {
        throw new IllegalStateException("The scan read " + summary.finished() + " of " + chunks);
      }
      return summary.safe();
    };
  }

  /** Inflation alone, from memory into one buffer. */
  static Race.Lap libdeflate(Sample sample) {
    int largest =
        sample.chunks().stream().mapToInt(chunk -> chunk.inflate().length).max().orElse(0);
    // With room to spare, libdeflate stays in its fast loop to the end.
    byte[] out = new byte[2 * largest];
    LibdeflateDecompressor inflater = new LibdeflateDecompressor();
    return () -> {
      long bytes = 0;
      for (PackedChunk chunk : sample.chunks()) {
        bytes +=
            inflater
                .zlibDecompressEx(chunk.zlib, 0, chunk.zlib.length, out, 0, out.length)
                .outputBytesProduced();
      }
      return bytes;
    };
  }

  /** From memory to a tree of tags, with no search for a spot. */
  static Race.Lap adventure(Sample sample) {
    return () -> {
      long fields = 0;
      for (PackedChunk chunk : sample.chunks()) {
        fields +=
            BinaryTagIO.unlimitedReader().read(chunk.stream(), BinaryTagIO.Compression.ZLIB).size();
      }
      return fields;
    };
  }
}
