package dev.sojourn.minestom.movement;

import java.util.List;
import java.util.Set;
import net.kyori.adventure.key.Key;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.registry.RegistryTag;
import org.jspecify.annotations.Nullable;

/**
 * How one block state affects a player who touches it. Any thread.
 *
 * @param solids the boxes that stop a player, within the block's cell
 * @param floors boxes that a player may stand on or may pass through
 * @param traits a sum of the constants here
 */
record BlockPhysics(
    List<BoundingBox> solids, List<BoundingBox> floors, int traits, double slipperiness) {
  static final int FLUID = 1;
  static final int BUBBLES = 1 << 1;
  static final int CLIMBABLE = 1 << 2;
  static final int SLOWS_FALL = 1 << 3;
  static final int COBWEB = 1 << 4;
  static final int BOUNCY = 1 << 5;

  /** It can be climbed if a ladder is under it. */
  static final int OPEN_TRAPDOOR = 1 << 6;

  /** The client may have another block here, so it stops nobody and may hold them at any height. */
  static final int UNKNOWN = 1 << 7;

  static final double USUAL_SLIPPERINESS = 0.6;

  private static final Set<Block> FLUIDS =
      Set.of(
          Block.WATER,
          Block.LAVA,
          Block.BUBBLE_COLUMN,
          Block.KELP,
          Block.KELP_PLANT,
          Block.SEAGRASS,
          Block.TALL_SEAGRASS);

  private static final Set<Block> SLOWING =
      Set.of(Block.COBWEB, Block.SWEET_BERRY_BUSH, Block.HONEY_BLOCK);

  /** The game shifts their boxes by an amount that depends on their position. */
  private static final Set<Block> SHIFTED = Set.of(Block.BAMBOO, Block.POINTED_DRIPSTONE);

  /** Whether they are solid depends on where the player is, and on their boots. */
  private static final Set<Block> SOLID_FROM_ABOVE = Set.of(Block.SCAFFOLDING, Block.POWDER_SNOW);

  /** Filled as states are met. Two threads that race compute the same value. */
  private static final @Nullable BlockPhysics[] BY_STATE = new BlockPhysics[Block.statesCount()];

  static BlockPhysics of(Block block) {
    BlockPhysics known = BY_STATE[block.stateId()];
    if (known == null) {
      known = describe(block);
      BY_STATE[block.stateId()] = known;
    }
    return known;
  }

  /** For a place where the client may have this block or the other. */
  BlockPhysics or(BlockPhysics other) {
    return new BlockPhysics(
        List.of(),
        List.of(),
        (traits | other.traits | UNKNOWN) & ~COBWEB,
        Math.max(slipperiness, other.slipperiness));
  }

  private static BlockPhysics describe(Block block) {
    Block type = block.defaultState();
    List<BoundingBox> boxes = ((ShapeImpl) block.registry().collisionShape()).boundingBoxes();
    double slipperiness = block.registry().friction();
    int traits = traits(block, type);
    if (SOLID_FROM_ABOVE.contains(type)) {
      return new BlockPhysics(List.of(), List.of(slab(1), slab(0.125)), traits, slipperiness);
    }
    if (SHIFTED.contains(type)) {
      List<BoundingBox> floors = boxes.stream().map(box -> slab(box.maxY())).toList();
      return new BlockPhysics(List.of(), floors, traits, slipperiness);
    }
    return new BlockPhysics(boxes, List.of(), traits, slipperiness);
  }

  private static int traits(Block block, Block type) {
    return when(FLUID, FLUIDS.contains(type) || is(block, "waterlogged", "true"))
        | when(BUBBLES, type.equals(Block.BUBBLE_COLUMN) && is(block, "drag", "false"))
        | when(CLIMBABLE, isTagged(type, "climbable") || type.equals(Block.POWDER_SNOW))
        | when(SLOWS_FALL, SLOWING.contains(type))
        | when(COBWEB, type.equals(Block.COBWEB))
        | when(BOUNCY, isTagged(type, "beds") || type.equals(Block.SLIME_BLOCK))
        | when(OPEN_TRAPDOOR, isTagged(type, "trapdoors") && is(block, "open", "true"));
  }

  private static int when(int trait, boolean applies) {
    return applies ? trait : 0;
  }

  private static boolean is(Block block, String property, String value) {
    return value.equals(block.getProperty(property));
  }

  private static boolean isTagged(Block type, String name) {
    RegistryTag<Block> tag = Block.staticRegistry().getTag(Key.key(name));
    return tag != null && tag.contains(type);
  }

  private static BoundingBox slab(double height) {
    return new BoundingBox(1, height, 1, Vec.ZERO);
  }
}
