package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.platform.ResourceHandle;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/**
 * Temporary blocks in a host's world. Each is only ever shown to clients, so the host cannot save
 * it, and a crash cannot leave it behind. Any thread.
 */
final class FakeBlocks {
  private final Instance instance;

  /** At each place, the oldest first. */
  private final Map<BlockPos, SequencedMap<Object, Block>> shown = new HashMap<>();

  FakeBlocks(Instance instance) {
    this.instance = instance;
  }

  synchronized ResourceHandle show(BlockPos pos, Block block) {
    Object layer = new Object();
    shown.computeIfAbsent(pos, _ -> new LinkedHashMap<>()).put(layer, block);
    send(pos);
    return () -> hide(pos, layer);
  }

  synchronized boolean isAt(BlockPos pos) {
    return shown.containsKey(pos);
  }

  /** Shows them again: a client loses one whenever it is sent its chunk, or the block beneath. */
  synchronized void refresh() {
    shown.keySet().forEach(this::send);
  }

  synchronized void clear() {
    List<BlockPos> places = List.copyOf(shown.keySet());
    shown.clear();
    places.forEach(this::send);
  }

  private synchronized void hide(BlockPos pos, Object layer) {
    Map<Object, Block> layers = shown.get(pos);
    Block hidden = layers == null ? null : layers.remove(layer);
    if (layers != null && hidden != null) {
      if (layers.isEmpty()) {
        shown.remove(pos);
        announceRemoval(pos, hidden);
      }
      send(pos);
    }
  }

  private void announceRemoval(BlockPos pos, Block fake) {
    BlockVec at = LocationConverter.blockVec(pos);
    Chunk chunk = instance.getChunkAt(at);
    if (chunk != null) {
      EventDispatcher.call(
          new BlockChangeSentEvent(chunk, at, fake, new ChunkBlockAccess(chunk).get(pos)));
    }
  }

  private void send(BlockPos pos) {
    BlockVec at = LocationConverter.blockVec(pos);
    Chunk chunk = instance.getChunkAt(at);
    if (chunk == null) {
      return;
    }
    SequencedMap<Object, Block> layers = shown.get(pos);
    Block block =
        layers == null ? new ChunkBlockAccess(chunk).get(pos) : layers.lastEntry().getValue();
    // Instances can share their chunks.
    for (Player viewer : chunk.getViewers()) {
      if (instance.equals(viewer.getInstance())) {
        viewer.sendPacket(new BlockChangePacket(at, block.stateId()));
      }
    }
  }
}
