package dev.sojourn.minestom.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;

/** A model of how the game moves a player. It shares no code with the check that it tests. */
final class VanillaPhysicsModel {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;

  private final Function<BlockVec, Block> blocks;

  Vec position;
  Vec velocity = Vec.ZERO;
  boolean onGround;
  private double height = 1.8f;

  /** The direction of the keys held, of length one or zero. */
  Vec heading = Vec.ZERO;

  boolean sprinting;
  boolean jumping;
  double speed = 0.1;
  int jumpBoost;
  int levitation;
  boolean slowFalling;

  VanillaPhysicsModel(Function<BlockVec, Block> blocks, Vec position) {
    this.blocks = blocks;
    this.position = position;
  }

  void tick() {
    velocity = velocity.apply((x, y, z) -> new Vec(round(x), round(y), round(z)));
    boolean inWater = touches(1 / 9.0, block -> is(block, Block.WATER, Block.BUBBLE_COLUMN));
    if (jumping && inWater) {
      velocity = velocity.add(0, 0.04, 0);
    } else if (jumping && onGround) {
      double jump = 0.42f * blockAt(0.5001).registry().jumpFactor() + 0.1 * jumpBoost;
      velocity = velocity.withY(Math.max(jump, velocity.y())).add(heading.mul(sprinting ? 0.2 : 0));
    }
    if (inWater) {
      swim();
    } else {
      walk();
    }
    if (touches(0, block -> is(block, Block.BUBBLE_COLUMN))) {
      velocity =
          velocity.withY(
              y -> blockAt(-1).isAir() ? Math.min(1.8, y + 0.2) : Math.min(0.7, y + 0.12));
    }
    choosePose();
  }

  /** A player with no room to stand sneaks, and with no room to sneak crawls. */
  private void choosePose() {
    List<double[]> boxes = boxesNear(position, 0.4);
    for (double pose : List.of((double) 1.8f, 1.5, (double) 0.6f)) {
      Vec low = position.sub(0.3f, 0, 0.3f);
      Vec high = position.add(0.3f, pose, 0.3f);
      double[] body = {low.x(), low.y(), low.z(), high.x(), high.y(), high.z()};
      if (boxes.stream()
          .noneMatch(
              box -> overlap(body, box, X) && overlap(body, box, Y) && overlap(body, box, Z))) {
        height = pose;
        return;
      }
    }
  }

  private void swim() {
    velocity = velocity.add(heading.mul(0.02));
    boolean blocked = move();
    double drag = sprinting ? 0.9 : 0.8;
    velocity = velocity.mul(drag, 0.8, drag).sub(0, 0.005, 0);
    if (blocked && !is(blockAt(-1), Block.WATER)) {
      velocity = velocity.withY(0.3);
    }
  }

  private void walk() {
    double slip = onGround ? blockAt(0.5001).registry().friction() : 1;
    double push =
        onGround
            ? speed * (sprinting ? 1.3 : 1) * 0.21600002 / (slip * slip * slip)
            : sprinting ? 0.026 : 0.02;
    velocity = velocity.add(heading.mul(push));
    if (isClimbing()) {
      velocity = velocity.apply((x, y, z) -> new Vec(clamp(x), Math.max(y, -0.15), clamp(z)));
    }
    boolean blocked = move();
    double up = isClimbing() && (blocked || jumping) ? 0.2 : velocity.y();
    up += levitation > 0 ? (0.05 * levitation - up) * 0.2 : slowFalling && up <= 0 ? -0.01 : -0.08;
    velocity = new Vec(velocity.x() * slip * 0.91f, up * 0.98f, velocity.z() * slip * 0.91f);
  }

  /** Returns whether a wall stopped the player. */
  private boolean move() {
    Vec wanted = velocity;
    if (touches(0, block -> is(block, Block.COBWEB))) {
      wanted = wanted.mul(0.25, 0.05, 0.25);
      velocity = Vec.ZERO;
    }
    Vec moved = collide(position, wanted);
    boolean landed = wanted.y() < 0 && moved.y() != wanted.y();
    if ((landed || onGround) && (moved.x() != wanted.x() || moved.z() != wanted.z())) {
      double drop = landed ? moved.y() : 0;
      Vec stepped = collide(position.add(0, drop, 0), wanted.withY(0.6)).add(0, drop, 0);
      stepped = stepped.add(collide(position.add(stepped), new Vec(0, drop - stepped.y(), 0)));
      moved = stepped.withY(0).length() > moved.withY(0).length() + 1e-7 ? stepped : moved;
    }
    position = position.add(moved);
    boolean stoppedY = Math.abs(moved.y() - wanted.y()) > 1e-9;
    onGround = stoppedY && wanted.y() < 0;
    double bounce = onGround && is(blockAt(0.2), Block.SLIME_BLOCK) ? -velocity.y() : 0;
    double factor = blockAt(0.5001).registry().speedFactor();
    velocity =
        new Vec(
            moved.x() == wanted.x() ? velocity.x() * factor : 0,
            stoppedY ? bounce : velocity.y(),
            moved.z() == wanted.z() ? velocity.z() * factor : 0);
    return moved.x() != wanted.x() || moved.z() != wanted.z();
  }

  private Vec collide(Vec from, Vec wanted) {
    double[] at = {from.x(), from.y(), from.z()};
    double[] by = {wanted.x(), wanted.y(), wanted.z()};
    List<double[]> boxes = boxesNear(from, wanted.length() + 0.4);
    for (int axis : Math.abs(by[X]) < Math.abs(by[Z]) ? List.of(Y, Z, X) : List.of(Y, X, Z)) {
      double[] body = {
        at[X] - 0.3f, at[Y], at[Z] - 0.3f, at[X] + 0.3f, at[Y] + height, at[Z] + 0.3f
      };
      for (double[] box : boxes) {
        if (overlap(body, box, (axis + 1) % 3) && overlap(body, box, (axis + 2) % 3)) {
          if (by[axis] > 0 && box[axis] >= body[axis + 3] - 1e-7) {
            by[axis] = Math.min(by[axis], box[axis] - body[axis + 3]);
          } else if (by[axis] < 0 && box[axis + 3] <= body[axis] + 1e-7) {
            by[axis] = Math.max(by[axis], box[axis + 3] - body[axis]);
          }
        }
      }
      at[axis] += by[axis];
    }
    return new Vec(by[X], by[Y], by[Z]);
  }

  private List<double[]> boxesNear(Vec feet, double range) {
    List<double[]> boxes = new ArrayList<>();
    for (BlockVec cell :
        cells(feet.sub(range, range + 1, range), feet.add(range, range + 2, range))) {
      for (BoundingBox box :
          ((ShapeImpl) blocks.apply(cell).registry().collisionShape()).boundingBoxes()) {
        Vec low = box.relativeStart().add(cell);
        Vec high = box.relativeEnd().add(cell);
        boxes.add(new double[] {low.x(), low.y(), low.z(), high.x(), high.y(), high.z()});
      }
    }
    return boxes;
  }

  /** Water does not fill the top ninth of its cell, so it counts only from above the feet. */
  private boolean touches(double aboveFeet, Predicate<Block> kind) {
    return cells(
            position.add(-0.29999, aboveFeet + 0.00001, -0.29999),
            position.add(0.29999, height - 0.00001, 0.29999))
        .stream()
        .map(blocks)
        .anyMatch(kind);
  }

  private static List<BlockVec> cells(Vec low, Vec high) {
    List<BlockVec> cells = new ArrayList<>();
    for (int x = low.blockX(); x <= high.blockX(); x++) {
      for (int y = low.blockY(); y <= high.blockY(); y++) {
        for (int z = low.blockZ(); z <= high.blockZ(); z++) {
          cells.add(new BlockVec(x, y, z));
        }
      }
    }
    return cells;
  }

  private boolean isClimbing() {
    return is(blockAt(0), Block.LADDER, Block.VINE);
  }

  private Block blockAt(double belowFeet) {
    return blocks.apply(position.sub(0, belowFeet, 0).asBlockVec());
  }

  private static boolean is(Block block, Block... kinds) {
    return List.of(kinds).contains(block.defaultState());
  }

  private static boolean overlap(double[] a, double[] b, int axis) {
    return a[axis] < b[axis + 3] - 1e-7 && a[axis + 3] > b[axis] + 1e-7;
  }

  private static double round(double speed) {
    return Math.abs(speed) < 0.003 ? 0 : speed;
  }

  private static double clamp(double speed) {
    return Math.clamp(speed, -0.15, 0.15);
  }
}
