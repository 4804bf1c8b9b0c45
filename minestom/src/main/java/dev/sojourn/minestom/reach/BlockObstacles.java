package dev.sojourn.minestom.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.chunk.ChunkCache;

/** The boxes of the blocks in a small part of a world. A chunk that is not loaded has none. */
public record BlockObstacles(List<WorldBox> boxes) {
  /** In blocks: the height at which the lowest wall or fence gate is drawn. */
  private static final double LOW_WALL = 13.0 / 16;

  /** What an entity cannot move through. */
  public static BlockObstacles toMovement(Instance instance, WorldBox area) {
    // A fence reaches into the block above it.
    WorldBox withFences = area.withY(area.minY() - 1, area.maxY());
    return collect(instance, withFences, (blocks, at) -> shape(blockAt(blocks, at), at));
  }

  /** What a crosshair cannot point through. Fences and walls are drawn lower than they collide. */
  static BlockObstacles toSight(Instance instance, WorldBox area) {
    return collect(
        instance,
        area,
        (blocks, at) ->
            shape(blockAt(blocks, at), at)
                .map(box -> box.maxY() > at.y() + 1 ? asDrawn(box, blocks, at) : box));
  }

  /** The whole space of each block that is a block high or more and not open, bars included. */
  public static BlockObstacles barriers(Instance instance, WorldBox area) {
    return collect(
        instance,
        area,
        (blocks, at) ->
            isBarrier(blockAt(blocks, at)) ? Stream.of(WorldBox.of(at)) : Stream.empty());
  }

  /** Without the boxes that overlap this one. */
  public BlockObstacles outside(WorldBox space) {
    return new BlockObstacles(boxes.stream().filter(box -> !box.overlaps(space)).toList());
  }

  public boolean block(Point from, Point to) {
    return boxes.stream().anyMatch(box -> box.isCrossedBy(from, to));
  }

  public boolean overlap(WorldBox space) {
    return boxes.stream().anyMatch(space::overlaps);
  }

  private static BlockObstacles collect(
      Instance instance,
      WorldBox area,
      BiFunction<Block.Getter, BlockVec, Stream<WorldBox>> boxesAt) {
    Block.Getter blocks = new ChunkCache(instance, null, Block.AIR);
    List<WorldBox> boxes = new ArrayList<>();
    Vec min = area.min();
    Vec max = area.max();
    for (int x = min.blockX(); x <= max.blockX(); x++) {
      for (int z = min.blockZ(); z <= max.blockZ(); z++) {
        for (int y = min.blockY(); y <= max.blockY(); y++) {
          boxesAt.apply(blocks, new BlockVec(x, y, z)).forEach(boxes::add);
        }
      }
    }
    return new BlockObstacles(boxes);
  }

  private static WorldBox asDrawn(WorldBox box, Block.Getter blocks, BlockVec at) {
    boolean covered = blockAt(blocks, at.add(0, 1, 0)).isSolid();
    return box.withY(box.minY(), at.y() + (covered ? 1 : LOW_WALL));
  }

  private static boolean isBarrier(Block block) {
    return block.registry().collisionShape().relativeEnd().y() >= 1
        && !"true".equals(block.getProperty("open"));
  }

  private static Stream<WorldBox> shape(Block block, BlockVec at) {
    return ((ShapeImpl) block.registry().collisionShape())
        .boundingBoxes().stream().map(box -> WorldBox.of(box, at));
  }

  private static Block blockAt(Block.Getter blocks, BlockVec at) {
    return blocks.getBlock(at, Block.Getter.Condition.TYPE);
  }
}
