package dev.sojourn.minestom.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.chunk.ChunkCache;

/** The boxes of the blocks in a small part of a world. A chunk that is not loaded has none. */
public record BlockObstacles(List<WorldHitbox> boxes) {
  /** In blocks: the height at which the lowest wall or fence gate is drawn. */
  private static final double LOW_WALL = 13.0 / 16;

  /** What an entity cannot move through. */
  public static BlockObstacles toMovement(Instance instance, WorldHitbox area) {
    // A fence reaches into the block above it.
    WorldHitbox withFences = new WorldHitbox(area.min().sub(0, 1, 0), area.max());
    return collect(instance, withFences, (blocks, at) -> shape(blockAt(blocks, at), at));
  }

  /** What a crosshair cannot point through. Fences and walls are drawn lower than they collide. */
  static BlockObstacles toSight(Instance instance, WorldHitbox area) {
    return collect(
        instance,
        area,
        (blocks, at) ->
            shape(blockAt(blocks, at), at)
                .map(box -> box.max().y() > at.y() + 1 ? asDrawn(box, blocks, at) : box));
  }

  /** The whole space of each block that is a block high or more and not open, bars included. */
  public static BlockObstacles barriers(Instance instance, WorldHitbox area) {
    return collect(
        instance,
        area,
        (blocks, at) ->
            isBarrier(blockAt(blocks, at)) ? Stream.of(WorldHitbox.of(at)) : Stream.empty());
  }

  /** Without the boxes that overlap this one. */
  public BlockObstacles outside(WorldHitbox space) {
    return new BlockObstacles(boxes.stream().filter(box -> !box.overlaps(space)).toList());
  }

  public boolean block(Point from, Point to) {
    return boxes.stream().anyMatch(box -> box.isCrossedBy(from, to));
  }

  public boolean overlap(WorldHitbox space) {
    return boxes.stream().anyMatch(space::overlaps);
  }

  private static BlockObstacles collect(
      Instance instance,
      WorldHitbox area,
      BiFunction<Block.Getter, BlockVec, Stream<WorldHitbox>> boxesAt) {
    Block.Getter blocks = new ChunkCache(instance, null, Block.AIR);
    List<WorldHitbox> boxes = new ArrayList<>();
    for (int x = area.min().blockX(); x <= area.max().blockX(); x++) {
      for (int z = area.min().blockZ(); z <= area.max().blockZ(); z++) {
        for (int y = area.min().blockY(); y <= area.max().blockY(); y++) {
          boxesAt.apply(blocks, new BlockVec(x, y, z)).forEach(boxes::add);
        }
      }
    }
    return new BlockObstacles(boxes);
  }

  private static WorldHitbox asDrawn(WorldHitbox box, Block.Getter blocks, BlockVec at) {
    boolean covered = blockAt(blocks, at.add(0, 1, 0)).isSolid();
    return new WorldHitbox(box.min(), box.max().withY(at.y() + (covered ? 1 : LOW_WALL)));
  }

  private static boolean isBarrier(Block block) {
    return block.registry().collisionShape().relativeEnd().y() >= 1
        && !"true".equals(block.getProperty("open"));
  }

  private static Stream<WorldHitbox> shape(Block block, BlockVec at) {
    return ((ShapeImpl) block.registry().collisionShape())
        .boundingBoxes().stream().map(box -> WorldHitbox.of(box, at));
  }

  private static Block blockAt(Block.Getter blocks, BlockVec at) {
    return blocks.getBlock(at, Block.Getter.Condition.TYPE);
  }
}
