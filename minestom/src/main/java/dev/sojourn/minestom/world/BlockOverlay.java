package dev.sojourn.minestom.world;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * The lasting changes to one world's blocks, which are stored in place of changing its source. A
 * change shows at once, beneath any temporary block, and its chunk need not be loaded. On the tick.
 */
public final class BlockOverlay {
  private final MinestomWorld world;

  private BlockOverlay(MinestomWorld world) {
    this.world = world;
  }

  /** Lays the stored changes over the world. Call it once for each world; completes off-thread. */
  public static CompletableFuture<BlockOverlay> load(
      MinestomWorld world, RecordRepository recordRepository) {
    return recordRepository
        .load(OverlayChunkRecord.KIND)
        .thenApply(records -> {
          records.values().stream()
              .filter(chunk -> chunk.world().equals(world.id()))
              .forEach(chunk -> chunk.changes().forEach(world.edits()::putPersistent));
          return new BlockOverlay(world);
        });
  }

  /** Sets many blocks, which become durable with the rest of a commit that the caller submits. */
  public void setAll(Map<BlockPos, BlockState> changes, Commit commit) {
    changes.forEach(world.edits()::putPersistent);
    changes.keySet().stream()
        .map(BlockPos::chunk)
        .distinct()
        .forEach(chunk ->
            commit.put(
                OverlayChunkRecord.KIND,
                world.id() + "/" + chunk,
                OverlayChunkRecord.of(world.id(), world.edits().persistentIn(chunk))));
  }
}
