package dev.sojourn.bench.load;

import java.util.ArrayList;
import java.util.List;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;

/**
 * Simulates a player who holds the forward key, jumps at obstacles and swims upwards. It follows
 * the game's physics, since the server rejects other movement. Speeds are in blocks per tick.
 */
final class LoadClientPhysics {
  private static final double HALF_WIDTH = 0.3;
  private static final double HEIGHT = 1.8;

  /** Boxes that overlap by less than this only touch. */
  private static final double TOUCH = 1e-7;

  private static final double JUMP = 0.42;
  private static final double SWIM_UP = 0.04;

  /**
   * Per tick: the forward acceleration, the share of horizontal and vertical speed kept, and
   * gravity.
   */
  private record Medium(double push, double keptAcross, double keptUp, double gravity) {}

  private static final Medium GROUND = new Medium(0.098, 0.546, 0.98, 0.0784);
  private static final Medium AIR = new Medium(0.0196, 0.91, 0.98, 0.0784);
  private static final Medium LIQUID = new Medium(0.0196, 0.8, 0.8, 0.005);

  private static final List<Vec> AXES =
      List.of(new Vec(0, 1, 0), new Vec(1, 0, 0), new Vec(0, 0, 1));

  private record Box(Vec min, Vec max) {}

  private final ClientChunkCache chunks;
  private Pos position = Pos.ZERO;
  private Vec velocity = Vec.ZERO;
  private boolean onGround;
  private boolean blocked;

  LoadClientPhysics(ClientChunkCache chunks) {
    this.chunks = chunks;
  }

  Pos position() {
    return position;
  }

  boolean isOnGround() {
    return onGround;
  }

  boolean isBlocked() {
    return blocked;
  }

  /** The server has teleported them. */
  void place(Pos to) {
    position = to;
    velocity = Vec.ZERO;
    onGround = false;
  }

  /** The server has knocked them back. */
  void push(Vec newVelocity) {
    velocity = newVelocity;
  }

  /** One tick. They stay where they are until their chunk has come. */
  void walk(float yaw) {
    position = position.withView(yaw, 0);
    if (!chunks.has(position)) {
      return;
    }
    boolean swims =
        chunks.block(position.blockX(), position.blockY(), position.blockZ()).isLiquid();
    Medium medium = swims ? LIQUID : onGround ? GROUND : AIR;
    if (swims) {
      velocity = velocity.add(0, SWIM_UP, 0);
    } else if (onGround && blocked) {
      velocity = velocity.withY(JUMP);
    }
    velocity = velocity.add(position.direction().mul(medium.push()));
    move();
    velocity =
        velocity
            .mul(medium.keptAcross(), medium.keptUp(), medium.keptAcross())
            .sub(0, medium.gravity(), 0);
  }

  /** Along one axis at a time, the vertical first, as far as the blocks allow. */
  private void move() {
    List<Box> obstacles = obstacles();
    Vec wanted = velocity;
    for (Vec axis : AXES) {
      double distance = wanted.dot(axis);
      Vec way = axis.mul(Math.signum(distance));
      double free = Math.abs(distance);
      for (Box obstacle : obstacles) {
        free = Math.min(free, gap(body(), obstacle, way));
      }
      position = position.add(way.mul(free));
      if (free < Math.abs(distance)) {
        velocity = velocity.sub(axis.mul(distance));
      }
    }
    onGround = wanted.y() < 0 && velocity.y() == 0;
    blocked = velocity.x() != wanted.x() || velocity.z() != wanted.z();
  }

  /** How far the body can go along an axis before it touches the obstacle. */
  private static double gap(Box body, Box obstacle, Vec way) {
    Vec overlap = body.max().min(obstacle.max()).sub(body.min().max(obstacle.min()));
    boolean inLine =
        (way.x() != 0 || overlap.x() > TOUCH)
            && (way.y() != 0 || overlap.y() > TOUCH)
            && (way.z() != 0 || overlap.z() > TOUCH);
    double gap =
        Math.min(obstacle.min().sub(body.max()).dot(way), obstacle.max().sub(body.min()).dot(way));
    return inLine && gap > -TOUCH ? Math.max(gap, 0) : Double.POSITIVE_INFINITY;
  }

  private Box body() {
    Vec feet = position.asVec();
    return new Box(feet.sub(HALF_WIDTH, 0, HALF_WIDTH), feet.add(HALF_WIDTH, HEIGHT, HALF_WIDTH));
  }

  /**
   * The collision boxes within this tick's move, and a block lower, since a fence is taller than
   * its block.
   */
  private List<Box> obstacles() {
    Vec from = body().min().add(velocity.min(0)).sub(0, 1, 0);
    Vec to = body().max().add(velocity.max(0));
    List<Box> boxes = new ArrayList<>();
    for (int x = from.blockX(); x <= to.blockX(); x++) {
      for (int y = from.blockY(); y <= to.blockY(); y++) {
        for (int z = from.blockZ(); z <= to.blockZ(); z++) {
          Block block = chunks.block(x, y, z);
          for (BoundingBox box : ((ShapeImpl) block.registry().collisionShape()).boundingBoxes()) {
            boxes.add(new Box(box.relativeStart().add(x, y, z), box.relativeEnd().add(x, y, z)));
          }
        }
      }
    }
    return boxes;
  }
}
