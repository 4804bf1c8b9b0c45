package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.block.ChunkPos;
import java.io.PrintWriter;
import java.util.Locale;

/** Shows how far a scan has come: on one line of a terminal, or a line for each tenth in a log. */
public final class WorldScanProgressBar implements WorldScanListener, AutoCloseable {
  private static final int WIDTH = 30;

  private final PrintWriter out;
  private final boolean isTerminal;
  private final long total;
  private long done;
  private long shownStep = -1;
  private boolean isLineOpen;

  public WorldScanProgressBar(PrintWriter out, boolean isTerminal, long total) {
    this.out = out;
    this.isTerminal = isTerminal;
    this.total = Math.max(1, total);
  }

  @Override
  public void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome) {
    // A running server may have saved more chunks since they were counted.
    done = Math.min(done + 1, total);
    long step = done * (isTerminal ? 200 : 10) / total;
    if (step != shownStep) {
      shownStep = step;
      int filled = (int) (done * WIDTH / total);
      out.format(
          Locale.ROOT,
          isTerminal ? "\r[%s] %3d%%  %,d of %,d chunks" : "[%s] %3d%%  %,d of %,d chunks%n",
          "#".repeat(filled) + "-".repeat(WIDTH - filled),
          done * 100 / total,
          done,
          total);
      out.flush();
      isLineOpen = isTerminal;
    }
  }

  @Override
  public void close() {
    if (isLineOpen) {
      isLineOpen = false;
      out.println();
      out.flush();
    }
  }
}
