package dev.sojourn.common.sim;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;

/** A view of a live chunk that checks the calling thread on every block or biome read. */
record ThreadCheckedChunkView(
    String world, ChunkContent content, SimBlockOverlay overlay, SimScheduler scheduler)
    implements ChunkView {
  @Override
  public ChunkPos pos() {
    return content.pos();
  }

  @Override
  public int minY() {
    return content.minY();
  }

  @Override
  public int maxY() {
    return content.maxY();
  }

  @Override
  public BlockState block(int x, int y, int z) {
    return overlay.block(checkedContent(), x, y, z);
  }

  @Override
  public String biome(int x, int y, int z) {
    return checkedContent().biome(x, y, z);
  }

  @Override
  public int topY(int x, int z) {
    return overlay.topY(checkedContent(), x, z);
  }

  private ChunkContent checkedContent() {
    scheduler.requireChunkThread(world, pos(), "A block read");
    return content;
  }
}
