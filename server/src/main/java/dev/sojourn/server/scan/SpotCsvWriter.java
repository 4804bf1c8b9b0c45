package dev.sojourn.server.scan;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.function.Consumer;

/** Writes safe spots as lines of CSV, as they are found. */
public final class SpotCsvWriter implements WorldScanListener {
  private final Consumer<String> lines;

  /** Writes the header at once. */
  public SpotCsvWriter(Consumer<String> lines) {
    this.lines = lines;
    lines.accept("x,y,z,biome");
  }

  @Override
  public void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome) {
    if (outcome
            instanceof ChunkReadResult.Finished<ChunkScanResult>(ChunkScanResult chunkScanResult)
        && chunkScanResult.safetyResult()
            instanceof SafetyResult.Safe(BlockPos feet, String biome)) {
      lines.accept(CsvFormatter.line(feet.x(), feet.y(), feet.z(), biome));
    }
  }
}
