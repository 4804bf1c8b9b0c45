package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** Copies a selection's blocks, at most one chunk per tick. Closing it cancels the copy. */
final class Survey implements Handle {
  private final World world;
  private final Region region;
  private final Queue<ChunkPos> left;
  private final BlockState[] blocks;
  private final CompletableFuture<Optional<Copy>> result = new CompletableFuture<>();
  private final Handles ticket = new Handles();
  private final Handle timer;
  private boolean loading;

  Survey(World world, Region region, Scheduler scheduler) {
    this.world = world;
    this.region = region;
    this.left = new ArrayDeque<>(region.box().chunks());
    this.blocks = new BlockState[region.size().x() * region.size().y() * region.size().z()];
    this.timer = scheduler.every(1, this::advance);
  }

  /**
   * Empty if a chunk cannot be loaded. Completes on the tick thread, unless this is closed first.
   */
  CompletableFuture<Optional<Copy>> result() {
    return result;
  }

  @Override
  public void close() {
    timer.close();
    ticket.close();
  }

  private void advance() {
    if (loading) {
      return;
    }
    ChunkPos next = left.poll();
    if (next == null) {
      finish(Optional.of(new Copy(region, List.of(blocks))));
    } else {
      loading = true;
      ticket.add(
          world.hold(
              next,
              load ->
                  world.chunk(next).ifPresentOrElse(this::read, () -> finish(Optional.empty()))));
    }
  }

  private void read(ChunkView chunk) {
    Box box = region.box();
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    for (int y = box.minY(); y <= box.maxY(); y++) {
      boolean inWorld = y >= chunk.minY() && y <= chunk.maxY();
      for (int z = Math.max(north, box.minZ()); z <= Math.min(north + 15, box.maxZ()); z++) {
        for (int x = Math.max(west, box.minX()); x <= Math.min(west + 15, box.maxX()); x++) {
          blocks[Copy.index(box, x, y, z)] = inWorld ? chunk.block(x, y, z) : BlockState.AIR;
        }
      }
    }
    ticket.close();
    loading = false;
  }

  private void finish(Optional<Copy> copy) {
    close();
    result.complete(copy);
  }
}
