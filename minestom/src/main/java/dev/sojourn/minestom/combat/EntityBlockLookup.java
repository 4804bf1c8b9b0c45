package dev.sojourn.minestom.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.chunk.ChunkCache;

/** Finds the blocks at and around an entity. A chunk that is not loaded is air. */
final class EntityBlockLookup {
  private static final Set<Block> WET =
      Set.of(
          Block.WATER,
          Block.BUBBLE_COLUMN,
          Block.KELP,
          Block.KELP_PLANT,
          Block.SEAGRASS,
          Block.TALL_SEAGRASS);

  /** In blocks: an entity that only stands beside or upon a whole block does not touch it. */
  private static final double MARGIN = 0.001;

  private final Block.Getter blocks;

  EntityBlockLookup(Instance instance) {
    this.blocks = new ChunkCache(instance, null, Block.AIR);
  }

  static boolean isWet(Block block) {
    return !block.isAir()
        && (WET.contains(block.defaultState()) || "true".equals(block.getProperty("waterlogged")));
  }

  Block at(Point point) {
    return blocks.getBlock(point, Block.Getter.Condition.TYPE);
  }

  Block atEyes(Entity entity) {
    return at(entity.getPosition().add(0, entity.getEyeHeight(), 0));
  }

  /**
   * The block that an entity stands on: the one under its middle, or else any that bears its edge.
   * Found from the blocks, since a client that stands still need not say that it is on the ground.
   */
  Block underfoot(Entity entity) {
    Pos feet = entity.getPosition();
    double half = entity.getBoundingBox().width() / 2 - MARGIN;
    Block block = supportAt(feet);
    for (int corner = 0; corner < 4 && block.isAir(); corner++) {
      block = supportAt(feet.add(corner < 2 ? half : -half, 0, corner % 2 == 0 ? half : -half));
    }
    return block;
  }

  private Block supportAt(Pos point) {
    Pos below = point.sub(0, MARGIN, 0);
    Block block = at(below);
    double top = below.blockY() + block.registry().collisionShape().relativeEnd().y();
    return top >= below.y() ? block : Block.AIR;
  }

  /** The blocks, other than air, that the entity's bounding box overlaps. */
  List<Block> touching(Entity entity) {
    Pos low = entity.getPosition().add(entity.getBoundingBox().relativeStart()).add(MARGIN);
    Pos high = entity.getPosition().add(entity.getBoundingBox().relativeEnd()).sub(MARGIN);
    List<Block> touched = new ArrayList<>();
    for (int x = low.blockX(); x <= high.blockX(); x++) {
      for (int z = low.blockZ(); z <= high.blockZ(); z++) {
        for (int y = low.blockY(); y <= high.blockY(); y++) {
          Block block = blocks.getBlock(x, y, z, Block.Getter.Condition.TYPE);
          if (!block.isAir()) {
            touched.add(block);
          }
        }
      }
    }
    return touched;
  }
}
