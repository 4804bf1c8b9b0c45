package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.bridge.LocationConverter;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockEntityType;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.BlockEntityDataPacket;
import net.minestom.server.utils.block.BlockUtils;

/**
 * Reads and writes single blocks of one chunk. Going through the instance instead would wait for a
 * chunk that it does not have yet. A place above or below the world is air, and stays so.
 */
record ChunkBlockAccess(Chunk chunk) {
  Block get(BlockPos pos) {
    chunk.lockReadLock();
    try {
      return chunk.getBlock(pos.x(), pos.y(), pos.z());
    } finally {
      chunk.unlockReadLock();
    }
  }

  /** Tells no client. Returns whether the world reaches that far. */
  boolean set(BlockPos pos, Block block) {
    if (pos.y() >> 4 < chunk.getMinSection() || pos.y() >> 4 >= chunk.getMaxSection()) {
      return false;
    }
    chunk.lockWriteLock();
    try {
      chunk.setBlock(pos.x(), pos.y(), pos.z(), block);
      return true;
    } finally {
      chunk.unlockWriteLock();
    }
  }

  /** Sets the block, and tells those who see it. */
  void show(BlockPos pos, Block block) {
    Block before = get(pos);
    if (!set(pos, block)) {
      return;
    }
    BlockVec at = LocationConverter.blockVec(pos);
    EventDispatcher.call(new BlockChangeSentEvent(chunk, at, before, block));
    chunk.sendPacketToViewers(new BlockChangePacket(at, block.stateId()));
    BlockEntityType type = block.registry().blockEntityType();
    if (type != null) {
      chunk.sendPacketToViewers(
          new BlockEntityDataPacket(at, type, BlockUtils.extractClientNbt(block)));
    }
  }
}
