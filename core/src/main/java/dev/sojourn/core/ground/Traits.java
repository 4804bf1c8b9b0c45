package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.NewerBlocks;
import org.jspecify.annotations.Nullable;

/**
 * What the safety rule needs to know about one block state.
 *
 * @param danger lava, water or another dangerous block; null if the block is safe to touch
 */
record Traits(Body body, @Nullable Cause danger) {
  static Traits of(BlockState saved, boolean listedByOwner) {
    BlockState state = NewerBlocks.olderForm(saved);
    return new Traits(body(state), danger(state, listedByOwner));
  }

  /** Whether a player can be inside it. */
  boolean isOpen() {
    return body == Body.FREE && danger == null;
  }

  /** Whether it is ground or fluid, so that what lies under it is not the surface. */
  boolean covers() {
    return body == Body.FLOOR
        || body == Body.OBSTACLE
        || danger == Cause.WATER
        || danger == Cause.LAVA;
  }

  private static Body body(BlockState state) {
    if (VanillaBlocks.LOOKALIKES.has(state)) {
      return Body.OBSTACLE;
    }
    if (VanillaBlocks.FREE.has(state) || isThinSnow(state)) {
      return Body.FREE;
    }
    if (isFloor(state)) {
      return Body.FLOOR;
    }
    if (VanillaBlocks.CANOPY.has(state)) {
      return Body.CANOPY;
    }
    return VanillaBlocks.LITTER.has(state) ? Body.LITTER : Body.OBSTACLE;
  }

  private static boolean isThinSnow(BlockState state) {
    return state.id().equals("minecraft:snow") && state.property("layers", "1").equals("1");
  }

  private static boolean isFloor(BlockState state) {
    String slabType = state.property("type", "bottom");
    return VanillaBlocks.FLOORS.has(state)
        || (VanillaBlocks.SLABS.has(state) && (slabType.equals("top") || slabType.equals("double")))
        || (VanillaBlocks.STAIRS.has(state) && state.property("half", "bottom").equals("top"));
  }

  private static @Nullable Cause danger(BlockState state, boolean listedByOwner) {
    if (VanillaBlocks.LAVA.has(state)) {
      return Cause.LAVA;
    }
    String wetByDefault = String.valueOf(VanillaBlocks.WET_BY_DEFAULT.has(state));
    if (VanillaBlocks.WATER.has(state)
        || state.property("waterlogged", wetByDefault).equals("true")) {
      return Cause.WATER;
    }
    return listedByOwner || VanillaBlocks.HAZARDS.has(state) ? Cause.HAZARD : null;
  }
}
