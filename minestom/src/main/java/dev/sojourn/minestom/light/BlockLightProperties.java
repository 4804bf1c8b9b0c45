package dev.sojourn.minestom.light;

import java.util.Objects;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.registry.RegistryData;

/**
 * What a block state does to light, packed in one number: how much it absorbs, how much it gives,
 * and which of its faces are closed, as a slab's underside is. Two half faces that meet count as
 * open.
 */
final class BlockLightProperties {
  /** The value for air. */
  static final int CLEAR = 0;

  private static final int EMISSION_SHIFT = 4;
  private static final int FACES_SHIFT = 8;
  private static final char[] BY_STATE = tabulate();

  private BlockLightProperties() {}

  static int of(int stateId) {
    return BY_STATE[stateId];
  }

  static int absorption(int properties) {
    return properties & LightLevelArray.MAX;
  }

  static int emission(int properties) {
    return (properties >> EMISSION_SHIFT) & LightLevelArray.MAX;
  }

  static boolean closes(int properties, BlockFace face) {
    return (properties & bit(face)) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave this table.
  private static int bit(BlockFace face) {
    return 1 << (FACES_SHIFT + face.ordinal());
  }

  private static char[] tabulate() {
    char[] table = new char[Block.statesCount()];
    for (int state = 0; state < table.length; state++) {
      table[state] = (char) pack(Objects.requireNonNull(Block.fromStateId(state)).registry());
    }
    return table;
  }

  private static int pack(RegistryData.BlockEntry block) {
    int properties = block.lightBlocked() | (block.lightEmission() << EMISSION_SHIFT);
    // An opaque block needs no closed faces to keep light out, and glowstone must let its own out.
    if (block.occludes() && block.lightBlocked() < LightLevelArray.MAX) {
      for (BlockFace face : BlockFace.values()) {
        if (block.occlusionShape().isFaceFull(face)) {
          properties |= bit(face);
        }
      }
    }
    return properties;
  }
}
