package dev.sojourn.bench.load;

import static net.minestom.server.network.NetworkBuffer.INT;

import dev.sojourn.formats.block.ChunkPos;
import java.util.HashMap;
import java.util.Map;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.MultiBlockChangePacket;

/** The chunks that a client has. */
final class ClientChunkCache {
  /** In chunks. */
  static final int VIEW_DISTANCE = 4;

  /** The game throws away a chunk that is further than this from the middle of its view. */
  private static final int KEPT = VIEW_DISTANCE + 3;

  private final Map<ChunkPos, ClientChunkBlocks> chunks = new HashMap<>();
  private ChunkPos middle = new ChunkPos(0, 0);

  /** Takes a chunk's packet. */
  void add(LoadClientSocket.Frame frame) {
    ChunkPos chunk = new ChunkPos(frame.head().read(INT), frame.head().read(INT));
    if (isKept(chunk)) {
      chunks.put(chunk, new ClientChunkBlocks(frame.keep()));
    }
  }

  void change(Point at, int state) {
    ClientChunkBlocks chunk = chunks.get(chunkOf(at));
    if (chunk != null) {
      chunk.set(at.blockX(), at.blockY(), at.blockZ(), state);
    }
  }

  /** The packet packs its section as x, z and y, and each change as the state, x, z and y. */
  void change(MultiBlockChangePacket packet) {
    long section = packet.chunkSectionPosition();
    Vec corner = new Vec(section >> 42, section << 44 >> 44, section << 22 >> 42).mul(16);
    for (long change : packet.blocks()) {
      int cell = (int) change & 0xFFF;
      change(corner.add(cell >> 8, cell & 15, cell >> 4 & 15), (int) (change >> 12));
    }
  }

  void remove(ChunkPos chunk) {
    chunks.remove(chunk);
  }

  void centreOn(ChunkPos chunk) {
    middle = chunk;
    chunks.keySet().removeIf(held -> !isKept(held));
  }

  void clear() {
    chunks.clear();
  }

  boolean has(Point at) {
    return chunks.containsKey(chunkOf(at));
  }

  boolean isWholeAround(Point at) {
    return chunkOf(at).around(VIEW_DISTANCE).stream().allMatch(chunks::containsKey);
  }

  /** A chunk that has not been received counts as solid. */
  Block block(int x, int y, int z) {
    ClientChunkBlocks chunk = chunks.get(ChunkPos.containing(x, z));
    return chunk == null ? Block.BARRIER : chunk.get(x, y, z);
  }

  private boolean isKept(ChunkPos chunk) {
    return Math.max(Math.abs(chunk.x() - middle.x()), Math.abs(chunk.z() - middle.z())) <= KEPT;
  }

  private static ChunkPos chunkOf(Point at) {
    return new ChunkPos(at.chunkX(), at.chunkZ());
  }
}
