package dev.sojourn.server.scan;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.function.Consumer;

/** Writes safe spots as lines of CSV, as they are found. */
public final class SpotList implements Observer {
  private final Consumer<String> lines;

  /** Writes the header at once. */
  public SpotList(Consumer<String> lines) {
    this.lines = lines;
    lines.accept("x,y,z,biome");
  }

  @Override
  public void accept(ChunkPos chunk, ChunkOutcome<Finding> outcome) {
    if (outcome instanceof ChunkOutcome.Finished<Finding>(Finding finding)
        && finding.footing() instanceof Footing.Safe(BlockPos feet, String biome)) {
      lines.accept(Csv.line(feet.x(), feet.y(), feet.z(), biome));
    }
  }
}
