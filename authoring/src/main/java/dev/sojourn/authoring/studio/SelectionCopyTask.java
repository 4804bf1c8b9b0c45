package dev.sojourn.authoring.studio;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** Copies a selection's blocks, at most one chunk per tick. Closing it cancels the copy. */
final class SelectionCopyTask implements ResourceHandle {
  private final World world;
  private final RoomSelection selection;
  private final Queue<ChunkPos> left;
  private final BlockState[] blocks;
  private final CompletableFuture<Optional<SelectionSnapshot>> result = new CompletableFuture<>();
  private final HandleGroup ticket = new HandleGroup();
  private final ResourceHandle timer;
  private boolean loading;

  SelectionCopyTask(World world, RoomSelection selection, Scheduler scheduler) {
    this.world = world;
    this.selection = selection;
    this.left = new ArrayDeque<>(selection.box().chunks());
    this.blocks =
        new BlockState[selection.size().x() * selection.size().y() * selection.size().z()];
    this.timer = scheduler.every(1, this::advance);
  }

  /**
   * Empty if a chunk cannot be loaded. Completes on the tick thread, unless this is closed first.
   */
  CompletableFuture<Optional<SelectionSnapshot>> result() {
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
      finish(Optional.of(new SelectionSnapshot(selection, List.of(blocks))));
    } else {
      loading = true;
      ticket.add(
          world.addTicket(
              next,
              load ->
                  world.chunk(next).ifPresentOrElse(this::read, () -> finish(Optional.empty()))));
    }
  }

  private void read(ChunkView chunk) {
    BlockBox box = selection.box();
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    for (int y = box.minY(); y <= box.maxY(); y++) {
      boolean inWorld = y >= chunk.minY() && y <= chunk.maxY();
      for (int z = Math.max(north, box.minZ()); z <= Math.min(north + 15, box.maxZ()); z++) {
        for (int x = Math.max(west, box.minX()); x <= Math.min(west + 15, box.maxX()); x++) {
          blocks[SelectionSnapshot.index(box, x, y, z)] =
              inWorld ? chunk.block(x, y, z) : BlockState.AIR;
        }
      }
    }
    ticket.close();
    loading = false;
  }

  private void finish(Optional<SelectionSnapshot> copy) {
    close();
    result.complete(copy);
  }
}
