package dev.sojourn.minestom.world;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.block.Block;

/**
 * The lasting changes to one world's blocks, which are stored in place of changing its source. A
 * change shows at once, beneath any scenery, and its chunk need not be loaded. On the tick.
 */
public final class Overlay {
  private final MinestomWorld world;
  private final Journal journal;

  private Overlay(MinestomWorld world, Journal journal) {
    this.world = world;
    this.journal = journal;
  }

  /** Lays the stored changes over the world. Call it once for each world; completes off-thread. */
  public static CompletableFuture<Overlay> load(MinestomWorld world, Journal journal) {
    return journal
        .load(OverlayChunk.KIND)
        .thenApply(records -> {
          records.values().stream()
              .filter(chunk -> chunk.world().equals(world.id()))
              .forEach(chunk -> chunk.changes().forEach(world.edits()::keep));
          return new Overlay(world, journal);
        });
  }

  public void set(BlockPos pos, BlockState state) {
    Commit commit = journal.begin();
    setAll(Map.of(pos, state), commit);
    commit.submit();
  }

  /** Keeps the block's state, and not its block entity's data. */
  public void set(BlockPos pos, Block block) {
    set(pos, new BlockState(block.name(), block.properties()));
  }

  /** Sets many blocks, which become durable with the rest of a commit that the caller submits. */
  public void setAll(Map<BlockPos, BlockState> changes, Commit commit) {
    changes.forEach(world.edits()::keep);
    changes.keySet().stream()
        .map(BlockPos::chunk)
        .distinct()
        .forEach(chunk ->
            commit.put(
                OverlayChunk.KIND,
                world.id() + "/" + chunk,
                OverlayChunk.of(world.id(), world.edits().kept(chunk))));
  }
}
