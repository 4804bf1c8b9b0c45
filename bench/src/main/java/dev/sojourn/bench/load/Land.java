package dev.sojourn.bench.load;

import static net.minestom.server.network.NetworkBuffer.INT;
import static net.minestom.server.network.NetworkBuffer.LONG_ARRAY;

import dev.sojourn.formats.block.ChunkPos;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.heightmap.Heightmap;
import net.minestom.server.network.NetworkBuffer;

/** The chunks that a client has. Of each it keeps only the heights, which are enough to walk on. */
final class Land {
  /** In chunks. */
  static final int VIEW_DISTANCE = 4;

  /** The game throws away a chunk that is further than this from the middle of its view. */
  private static final int KEPT = VIEW_DISTANCE + 3;

  private static final int BOTTOM = -64;
  private static final int BITS = 9;
  private static final int IN_A_LONG = Long.SIZE / BITS;
  private static final NetworkBuffer.Type<Map<Heightmap.Type, long[]>> HEIGHTMAPS =
      Heightmap.Type.NETWORK_TYPE.mapValue(LONG_ARRAY);

  private final Map<ChunkPos, long[]> heights = new HashMap<>();
  private ChunkPos middle = new ChunkPos(0, 0);

  /** Reads the start of a chunk's packet. */
  void add(NetworkBuffer packet) {
    ChunkPos chunk = new ChunkPos(packet.read(INT), packet.read(INT));
    if (isKept(chunk)) {
      heights.put(chunk, packet.read(HEIGHTMAPS).get(Heightmap.Type.MOTION_BLOCKING));
    }
  }

  void remove(ChunkPos chunk) {
    heights.remove(chunk);
  }

  void centreOn(ChunkPos chunk) {
    middle = chunk;
    heights.keySet().removeIf(held -> !isKept(held));
  }

  void clear() {
    heights.clear();
  }

  boolean isWholeAround(Point at) {
    return chunkOf(at).around(VIEW_DISTANCE).stream().allMatch(heights::containsKey);
  }

  /** The height at which feet stand on the highest block, if its chunk has come. */
  OptionalInt surface(Point at) {
    long[] packed = heights.get(chunkOf(at));
    if (packed == null) {
      return OptionalInt.empty();
    }
    int column = (at.blockZ() & 15) << 4 | (at.blockX() & 15);
    long height = packed[column / IN_A_LONG] >>> (column % IN_A_LONG * BITS);
    return OptionalInt.of(BOTTOM + (int) (height & ((1 << BITS) - 1)));
  }

  private boolean isKept(ChunkPos chunk) {
    return Math.max(Math.abs(chunk.x() - middle.x()), Math.abs(chunk.z() - middle.z())) <= KEPT;
  }

  private static ChunkPos chunkOf(Point at) {
    return new ChunkPos(at.chunkX(), at.chunkZ());
  }
}
