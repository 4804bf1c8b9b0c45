package dev.sojourn.minestom.world;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import net.minestom.server.network.packet.server.play.data.LightData;

/** The light of one overworld chunk, as a client puts it together from packets. */
final class ClientLightModel {
  private final Map<Integer, byte[]> sky = new HashMap<>();
  private final Map<Integer, byte[]> block = new HashMap<>();

  ClientLightModel(LightData first) {
    apply(first);
  }

  void apply(LightData data) {
    apply(sky, data.skyMask(), data.emptySkyMask(), data.skyLight());
    apply(block, data.blockMask(), data.emptyBlockMask(), data.blockLight());
  }

  int sky(int x, int y, int z) {
    return level(sky, x, y, z);
  }

  int block(int x, int y, int z) {
    return level(block, x, y, z);
  }

  private static void apply(Map<Integer, byte[]> to, BitSet lit, BitSet dark, List<byte[]> data) {
    Iterator<byte[]> next = data.iterator();
    lit.stream().forEach(bit -> to.put(bit, next.next()));
    dark.stream().forEach(bit -> to.put(bit, new byte[2048]));
  }

  private static int level(Map<Integer, byte[]> sections, int x, int y, int z) {
    int cell = (y & 15) * 256 + (z & 15) * 16 + (x & 15);
    return (sections.get((y >> 4) + 5)[cell / 2] >> (cell % 2 * 4)) & 15;
  }
}
