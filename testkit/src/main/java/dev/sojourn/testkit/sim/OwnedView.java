package dev.sojourn.testkit.sim;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;

/** A view of a live chunk that checks the calling thread on every block or biome read. */
record OwnedView(String world, ChunkContent content, Decor decor, SimScheduler scheduler)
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
    return decor.block(owned(), x, y, z);
  }

  @Override
  public String biome(int x, int y, int z) {
    return owned().biome(x, y, z);
  }

  @Override
  public int skyline(int x, int z) {
    return decor.skyline(owned(), x, z);
  }

  private ChunkContent owned() {
    scheduler.requireOwner(world, pos(), "A block read");
    return content;
  }
}
