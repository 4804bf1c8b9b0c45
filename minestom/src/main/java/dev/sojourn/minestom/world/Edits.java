package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.chunk.BlockCatalog;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/**
 * The block changes over one world's terrain: the stored overlay, and above it temporary scenery. A
 * chunk is attached before its instance has it, under the same lock as every edit, so no edit is
 * missed while a chunk loads. Any thread.
 */
final class Edits {
  private final BlockCatalog blocks;
  private final Consumer<ChunkPos> changedUnloaded;
  private final Map<ChunkPos, Map<BlockPos, BlockState>> lasting = new HashMap<>();
  private final Map<ChunkPos, Map<BlockPos, Covers>> passing = new HashMap<>();
  private final Map<ChunkPos, LiveBlocks> attached = new HashMap<>();

  /**
   * @param changedUnloaded told of each edit to a chunk that is not loaded
   */
  Edits(BlockCatalog blocks, Consumer<ChunkPos> changedUnloaded) {
    this.blocks = blocks;
    this.changedUnloaded = changedUnloaded;
  }

  /**
   * Paints the edits on a chunk, and keeps it up to date from now on. It tells no client.
   *
   * @param strip first takes the chunk back to bare terrain
   */
  synchronized void attach(Chunk chunk, Runnable strip) {
    strip.run();
    ChunkPos pos = new ChunkPos(chunk.getChunkX(), chunk.getChunkZ());
    if (Outcome.of(chunk) != Load.LOADED) {
      attached.remove(pos); // Nothing makes a hole in the barrier.
      return;
    }
    LiveBlocks live = new LiveBlocks(chunk);
    attached.put(pos, live);
    lasting.getOrDefault(pos, Map.of()).forEach((at, state) -> live.set(at, blocks.block(state)));
    passing
        .getOrDefault(pos, Map.of())
        .forEach((at, covers) -> {
          covers.beneath = live.get(at);
          live.set(at, covers.top());
        });
  }

  synchronized void detach(ChunkPos pos) {
    attached.remove(pos);
  }

  synchronized void keep(BlockPos pos, BlockState state) {
    lasting.computeIfAbsent(pos.chunk(), _ -> new HashMap<>()).put(pos, state);
    Covers covers = coversAt(pos);
    if (covers == null) {
      show(pos, blocks.block(state));
    } else {
      covers.beneath = blocks.block(state);
    }
  }

  /** All of a chunk's stored changes. */
  synchronized Map<BlockPos, BlockState> kept(ChunkPos chunk) {
    return new HashMap<>(lasting.getOrDefault(chunk, Map.of()));
  }

  /**
   * Changes a block only if it is loaded. Under scenery the change stays hidden, unless it is the
   * same type of block, as when a door opens.
   */
  synchronized void touch(BlockPos pos, Block block) {
    Covers covers = coversAt(pos);
    if (covers != null && !covers.top().compare(block)) {
      covers.beneath = block;
    } else if (attached.containsKey(pos.chunk())) {
      show(pos, block);
    }
  }

  synchronized Handle cover(BlockPos pos, BlockState state) {
    Covers covers =
        passing
            .computeIfAbsent(pos.chunk(), _ -> new HashMap<>())
            .computeIfAbsent(pos, _ -> new Covers());
    LiveBlocks live = attached.get(pos.chunk());
    if (covers.layers.isEmpty() && live != null) {
      covers.beneath = live.get(pos);
    }
    Object layer = new Object();
    covers.layers.put(layer, blocks.block(state));
    show(pos, covers.top());
    return () -> uncover(pos, covers, layer);
  }

  private synchronized void uncover(BlockPos pos, Covers covers, Object layer) {
    if (covers.layers.remove(layer) == null) {
      return;
    }
    if (covers.layers.isEmpty()) {
      passing.computeIfPresent(
          pos.chunk(),
          (_, inChunk) -> {
            inChunk.remove(pos);
            return inChunk.isEmpty() ? null : inChunk;
          });
    }
    show(pos, covers.top());
  }

  private void show(BlockPos pos, Block block) {
    LiveBlocks live = attached.get(pos.chunk());
    if (live == null) {
      changedUnloaded.accept(pos.chunk());
    } else {
      live.show(pos, block);
    }
  }

  private @Nullable Covers coversAt(BlockPos pos) {
    return passing.getOrDefault(pos.chunk(), Map.of()).get(pos);
  }

  /** The scenery blocks at one position, oldest first. */
  private static final class Covers {
    final SequencedMap<Object, Block> layers = new LinkedHashMap<>();

    /** What they hide, with its block entity. It means nothing while the chunk is not loaded. */
    Block beneath = Block.AIR;

    Block top() {
      return layers.isEmpty() ? beneath : layers.lastEntry().getValue();
    }
  }
}
