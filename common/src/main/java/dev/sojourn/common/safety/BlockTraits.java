package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.NewerBlockFallbacks;
import org.jspecify.annotations.Nullable;

/**
 * What the safety rule needs to know about one block state.
 *
 * @param danger lava, water or another dangerous block; null if the block is safe to touch
 */
record BlockTraits(BlockSolidity solidity, @Nullable UnsafeCause danger) {
  static BlockTraits of(BlockState saved, boolean listedByOwner) {
    BlockState state = NewerBlockFallbacks.olderForm(saved);
    return new BlockTraits(solidity(state), danger(state, listedByOwner));
  }

  /** Whether a player can be inside it. */
  boolean isOpen() {
    return solidity == BlockSolidity.FREE && danger == null;
  }

  /** Whether it is ground or fluid, so that what lies under it is not the surface. */
  boolean covers() {
    return solidity == BlockSolidity.FLOOR
        || solidity == BlockSolidity.OBSTACLE
        || danger == UnsafeCause.WATER
        || danger == UnsafeCause.LAVA;
  }

  private static BlockSolidity solidity(BlockState state) {
    if (VanillaBlockGroups.LOOKALIKES.has(state)) {
      return BlockSolidity.OBSTACLE;
    }
    if (VanillaBlockGroups.FREE.has(state) || isThinSnow(state)) {
      return BlockSolidity.FREE;
    }
    if (isFloor(state)) {
      return BlockSolidity.FLOOR;
    }
    if (VanillaBlockGroups.CANOPY.has(state)) {
      return BlockSolidity.CANOPY;
    }
    return VanillaBlockGroups.LITTER.has(state) ? BlockSolidity.LITTER : BlockSolidity.OBSTACLE;
  }

  private static boolean isThinSnow(BlockState state) {
    return state.id().equals("minecraft:snow") && state.property("layers", "1").equals("1");
  }

  private static boolean isFloor(BlockState state) {
    String slabType = state.property("type", "bottom");
    return VanillaBlockGroups.FLOORS.has(state)
        || (VanillaBlockGroups.SLABS.has(state)
            && (slabType.equals("top") || slabType.equals("double")))
        || (VanillaBlockGroups.STAIRS.has(state) && state.property("half", "bottom").equals("top"));
  }

  private static @Nullable UnsafeCause danger(BlockState state, boolean listedByOwner) {
    if (VanillaBlockGroups.LAVA.has(state)) {
      return UnsafeCause.LAVA;
    }
    String wetByDefault = String.valueOf(VanillaBlockGroups.WET_BY_DEFAULT.has(state));
    if (VanillaBlockGroups.WATER.has(state)
        || state.property("waterlogged", wetByDefault).equals("true")) {
      return UnsafeCause.WATER;
    }
    return listedByOwner || VanillaBlockGroups.DANGEROUS.has(state) ? UnsafeCause.HAZARD : null;
  }
}
