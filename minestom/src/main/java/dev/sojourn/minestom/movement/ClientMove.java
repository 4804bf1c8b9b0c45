package dev.sojourn.minestom.movement;

import static dev.sojourn.minestom.movement.BlockPhysics.BOUNCY;
import static dev.sojourn.minestom.movement.BlockPhysics.CLIMBABLE;
import static dev.sojourn.minestom.movement.BlockPhysics.COBWEB;
import static dev.sojourn.minestom.movement.BlockPhysics.FLUID;
import static dev.sojourn.minestom.movement.BlockPhysics.OPEN_TRAPDOOR;
import static dev.sojourn.minestom.movement.BlockPhysics.UNKNOWN;

import dev.sojourn.minestom.reach.WorldBox;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;

/** One tick of a client's movement, and the blocks around it, each read once. */
final class ClientMove {
  private static final double HALF_WIDTH = 0.3;
  private static final double STANDING_HEIGHT = 1.8;
  private static final double SNEAKING_HEIGHT = 1.5;
  private static final double CRAWLING_HEIGHT = 0.6;

  /** Clients round a box's size in different ways, so one may overlap a block by this much. */
  private static final double MARGIN = 0.001;

  /** Fences and walls reach this far into the cell above them. */
  private static final double FENCE_OVERHANG = 0.5;

  /** No fluid stands higher in its cell, unless the cell above is fluid too. */
  private static final double FLUID_HEIGHT = 0.9;

  /** Older clients can end a step this far above a block, and count that as the ground. */
  private static final double STEP_GAP = 0.08;

  private final Point from;
  private final Point to;
  private final double scale;
  private final double stepHeight;
  private final WorldBox start;
  private final WorldBox swept;
  private final List<WorldBox> solids = new ArrayList<>();
  private final List<WorldBox> floors = new ArrayList<>();
  private final List<WorldBox> unknown = new ArrayList<>();
  private int traits;
  private double leastSlipperiness = Double.MAX_VALUE;
  private double greatestSlipperiness;

  ClientMove(Point from, Point to, MovementAbilities abilities, ClientBlockView blocks) {
    this.from = from;
    this.to = to;
    this.scale = abilities.scale();
    this.stepHeight = abilities.stepHeight();
    this.start = body(from, from, STANDING_HEIGHT).grow(MARGIN);
    this.swept = body(from, to, STANDING_HEIGHT).grow(MARGIN);
    int lowest = floor(Math.min(from.y(), to.y()) - 1);
    int highest = floor(Math.max(swept.maxY(), from.y() + stepHeight + SNEAKING_HEIGHT * scale));
    for (int x = floor(swept.minX()); x <= floor(swept.maxX()); x++) {
      for (int z = floor(swept.minZ()); z <= floor(swept.maxZ()); z++) {
        for (int y = lowest; y <= highest; y++) {
          read(blocks, x, y, z);
        }
      }
    }
  }

  Point from() {
    return from;
  }

  Point to() {
    return to;
  }

  double dy() {
    return to.y() - from.y();
  }

  double horizontalDistance() {
    double dx = to.x() - from.x();
    double dz = to.z() - from.z();
    return Math.sqrt(dx * dx + dz * dz);
  }

  /** Whether the player meets a block with any of these {@link BlockPhysics} traits. */
  boolean touches(int anyOf) {
    return (traits & anyOf) != 0;
  }

  /** Of the blocks under the start. Which of them counts depends on how the player got there. */
  double leastSlipperiness() {
    return leastSlipperiness;
  }

  double greatestSlipperiness() {
    return greatestSlipperiness;
  }

  boolean startsOnFloor() {
    return hasFloor(start, from.y());
  }

  boolean endsOnFloor() {
    return hasFloor(body(to, to, 0).grow(MARGIN), to.y());
  }

  /** The game moves a player down before it moves them on, so they can land and leave at once. */
  boolean passesOverFloor() {
    return hasFloor(swept, to.y())
        || (dy() == 0 && highestTop(solids, swept, to.y()) > to.y() - STEP_GAP);
  }

  /** Whether it ends on a block that stops every fall. */
  boolean landsOnSolid() {
    return dy() < 0 && hasTop(solids, body(to, to, 0).grow(-MARGIN), to.y());
  }

  /** The height of the highest floor straight below the start, or minus infinity. */
  double floorBelowStart() {
    double limit = from.y() + MARGIN;
    double highest = Math.max(highestTop(solids, start, limit), highestTop(floors, start, limit));
    for (WorldBox cell : unknown) {
      if (cell.overlapsFromAbove(start) && cell.minY() <= limit) {
        highest = Math.max(highest, Math.min(cell.maxY(), from.y()));
      }
    }
    return highest;
  }

  /** Whether a block may have stopped the player's head. */
  boolean meetsCeiling() {
    WorldBox head = swept.withY(to.y() + SNEAKING_HEIGHT * scale - MARGIN, swept.maxY());
    return overlapsAny(solids, head) || overlapsAny(floors, head) || touches(UNKNOWN);
  }

  /** Whether there is too little room to sneak at the start, which makes a player crawl. */
  boolean startsInCrawlSpace() {
    return touches(UNKNOWN) || lacksRoomToSneak(from);
  }

  /** {@code feet} is the start or the end. */
  boolean lacksRoomToSneak(Point feet) {
    return overlapsAny(solids, body(feet, feet, SNEAKING_HEIGHT).grow(-MARGIN));
  }

  /**
   * Whether the game could have taken the player from start to end. It moves them along one axis at
   * a time, the vertical first, and may lift them by a step on the way. As in the game, a block
   * that they are already inside does not hold them.
   */
  boolean hasClearPath(boolean crawling) {
    double height = crawling ? CRAWLING_HEIGHT : SNEAKING_HEIGHT;
    return isClearAt(to.y(), height)
        || (startsOnFloor() && isClearAt(from.y() + stepHeight, height));
  }

  private boolean isClearAt(double y, double height) {
    Vec first = new Vec(from.x(), y, from.z());
    Vec last = new Vec(to.x(), y, to.z());
    Vec xFirst = new Vec(to.x(), y, from.z());
    Vec zFirst = new Vec(from.x(), y, to.z());
    return isClear(from, first, height)
        && isClear(last, to, height)
        && ((isClear(first, xFirst, height) && isClear(xFirst, last, height))
            || (isClear(first, zFirst, height) && isClear(zFirst, last, height)));
  }

  private boolean isClear(Point a, Point b, double height) {
    WorldBox path = body(a, b, height).grow(-MARGIN);
    for (WorldBox solid : solids) {
      if (solid.overlaps(path) && !solid.overlaps(body(from, from, height).grow(-MARGIN))) {
        return false;
      }
    }
    return true;
  }

  private void read(ClientBlockView blocks, int x, int y, int z) {
    BlockPhysics physics = blocks.at(x, y, z);
    for (BoundingBox solid : physics.solids()) {
      solids.add(WorldBox.of(solid, x, y, z));
    }
    for (BoundingBox floor : physics.floors()) {
      floors.add(WorldBox.of(floor, x, y, z));
    }
    if (y >= floor(from.y() - 1)
        && y <= from.y() - 0.5
        && start.overlapsCell(x, from.blockY(), z)) {
      leastSlipperiness = Math.min(leastSlipperiness, physics.slipperiness());
      greatestSlipperiness = Math.max(greatestSlipperiness, physics.slipperiness());
    }
    if (physics.traits() != 0) {
      traits |= traitsMet(physics.traits(), blocks, x, y, z);
    }
  }

  private int traitsMet(int offered, ClientBlockView blocks, int x, int y, int z) {
    if ((offered & UNKNOWN) != 0) {
      unknown.add(new WorldBox(x, y, z, x + 1, y + 1 + FENCE_OVERHANG, z + 1));
    }
    double feet = Math.min(from.y(), to.y());
    int met = feet < y + 1 && swept.overlapsCell(x, y, z) ? offered & ~BOUNCY : 0;
    if (feet > y + FLUID_HEIGHT) {
      met &= ~FLUID;
    }
    if (swept.withY(to.y() - 0.5, to.y()).overlapsCell(x, y, z)) {
      met |= offered & BOUNCY;
    }
    // A cobweb is the one block that lowers a limit, so the player must be well inside it.
    if (!body(from, from, CRAWLING_HEIGHT).grow(-0.05).overlapsCell(x, y, z)) {
      met &= ~COBWEB;
    }
    if ((met & OPEN_TRAPDOOR) != 0) {
      met |= blocks.at(x, y - 1, z).traits() & CLIMBABLE;
    }
    return met;
  }

  private boolean hasFloor(WorldBox footprint, double y) {
    return hasTop(solids, footprint, y)
        || hasTop(floors, footprint, y)
        || overlapsAny(unknown, footprint.withY(y - MARGIN, y + MARGIN));
  }

  private static double highestTop(List<WorldBox> boxes, WorldBox footprint, double limit) {
    double highest = Double.NEGATIVE_INFINITY;
    for (WorldBox box : boxes) {
      if (box.maxY() <= limit && box.overlapsFromAbove(footprint)) {
        highest = Math.max(highest, box.maxY());
      }
    }
    return highest;
  }

  private WorldBox body(Point a, Point b, double height) {
    return WorldBox.around(a, b, HALF_WIDTH * scale, height * scale);
  }

  private static boolean hasTop(List<WorldBox> boxes, WorldBox footprint, double y) {
    for (WorldBox box : boxes) {
      if (Math.abs(box.maxY() - y) <= MARGIN && box.overlapsFromAbove(footprint)) {
        return true;
      }
    }
    return false;
  }

  private static boolean overlapsAny(List<WorldBox> boxes, WorldBox other) {
    for (WorldBox box : boxes) {
      if (box.overlaps(other)) {
        return true;
      }
    }
    return false;
  }

  private static int floor(double value) {
    return (int) Math.floor(value);
  }
}
