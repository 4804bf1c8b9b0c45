package dev.sojourn.minestom.light;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import net.minestom.server.network.packet.server.play.data.LightData;

/** The finished light of a chunk, by section from the bottom up. Nothing writes to its arrays. */
record ChunkLight(List<byte[]> sky, List<byte[]> block) {
  static ChunkLight dark(int sections) {
    List<byte[]> dark = Collections.nCopies(sections, LightLevelArray.DARK);
    return new ChunkLight(dark, dark);
  }

  BitSet sectionsUnlike(ChunkLight other) {
    BitSet unlike = new BitSet();
    for (int section = 0; section < sky.size(); section++) {
      unlike.set(
          section,
          !Arrays.equals(sky.get(section), other.sky.get(section))
              || !Arrays.equals(block.get(section), other.block.get(section)));
    }
    return unlike;
  }

  LightData encode() {
    BitSet all = new BitSet();
    all.set(0, sky.size());
    return encode(all);
  }

  /** Those sections for a packet. A client keeps what it has for the others. */
  LightData encode(BitSet sections) {
    Encoded skyLight = Encoded.of(sky, sections);
    Encoded blockLight = Encoded.of(block, sections);
    return new LightData(
        skyLight.lit,
        blockLight.lit,
        skyLight.dark,
        blockLight.dark,
        skyLight.arrays,
        blockLight.arrays);
  }

  private record Encoded(BitSet lit, BitSet dark, List<byte[]> arrays) {
    static Encoded of(List<byte[]> light, BitSet sections) {
      Encoded encoded = new Encoded(new BitSet(), new BitSet(), new ArrayList<>());
      sections.stream().forEach(section -> encoded.add(section, light.get(section)));
      return encoded;
    }

    private void add(int section, byte[] levels) {
      int bit = section + 1; // The protocol counts from one section below the world.
      if (Arrays.equals(levels, LightLevelArray.DARK)) {
        dark.set(bit);
      } else {
        lit.set(bit);
        arrays.add(levels);
      }
    }
  }
}
