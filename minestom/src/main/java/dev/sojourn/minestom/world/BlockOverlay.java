package dev.sojourn.minestom.world;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.block.Block;

/**
 * The lasting changes to one world's blocks, which are stored in place of changing its source. A
 * change shows at once, beneath any scenery, and its chunk need not be loaded. On the tick.
 */
public final class BlockOverlay {
  private final MinestomWorld world;
  private final RecordRepository recordRepository;

  private BlockOverlay(MinestomWorld world, RecordRepository recordRepository) {
    this.world = world;
    this.recordRepository = recordRepository;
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
          return new BlockOverlay(world, recordRepository);
        });
  }

  public void set(BlockPos pos, BlockState state) {
    Commit commit = recordRepository.begin();
    setAll(Map.of(pos, state), commit);
    commit.submit();
  }

  /** Keeps the block's state, and not its block entity's data. */
  public void set(BlockPos pos, Block block) {
    set(pos, new BlockState(block.name(), block.properties()));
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
