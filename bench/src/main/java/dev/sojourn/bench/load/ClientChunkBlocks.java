package dev.sojourn.bench.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.data.ChunkData;

/**
 * The blocks of one chunk on a client. Most chunks are never walked in, so they are decoded on
 * first use.
 */
final class ClientChunkBlocks {
  /** The lowest y of both the generated world and the dungeon world. */
  private static final int BOTTOM = -64;

  /** The biomes are read only to be skipped, so their number need not be exact. */
  private static final NetworkBuffer.Type<ChunkData.Section> SECTION =
      ChunkData.Section.networkType(128);

  private final Supplier<ServerPacket> packet;
  private final List<Palette> sections = new ArrayList<>();

  ClientChunkBlocks(Supplier<ServerPacket> packet) {
    this.packet = packet;
  }

  Block get(int x, int y, int z) {
    int section = (y - BOTTOM) >> 4;
    if (section < 0 || section >= sections().size()) {
      return Block.AIR;
    }
    int state = sections().get(section).get(x & 15, y & 15, z & 15);
    return Objects.requireNonNull(Block.fromStateId(state));
  }

  void set(int x, int y, int z, int state) {
    sections().get((y - BOTTOM) >> 4).set(x & 15, y & 15, z & 15, state);
  }

  private List<Palette> sections() {
    if (sections.isEmpty()) {
      byte[] data = ((ChunkDataPacket) packet.get()).chunkData().data();
      NetworkBuffer buffer = NetworkBuffer.wrap(data, 0, data.length);
      while (buffer.readableBytes() > 0) {
        sections.add(buffer.read(SECTION).blockStates());
      }
    }
    return sections;
  }
}
