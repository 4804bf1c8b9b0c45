package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.PositionalRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Places blocks in a landmark's own coordinates: y 0 is the ground, and north is towards negative z
 * however the landmark is turned. Blocks are given in their command form.
 *
 * <p>A landmark is built whole for each chunk that it touches, with the same random sequence, and
 * the placer drops what falls outside that chunk.
 */
public final class LandmarkBlockPlacer {
  private static final List<String> CLOCKWISE = List.of("north", "east", "south", "west");

  private final ChunkContent chunk;
  private final PositionalRandom random;
  private final BlockPos origin;
  private final int turns;

  public LandmarkBlockPlacer(ChunkContent chunk, PositionalRandom random, BlockPos origin) {
    this(chunk, random, origin, 0);
  }

  private LandmarkBlockPlacer(
      ChunkContent chunk, PositionalRandom random, BlockPos origin, int turns) {
    this.chunk = chunk;
    this.random = random;
    this.origin = origin;
    this.turns = turns;
  }

  /** A placer that is rotated clockwise about this one's origin. */
  public LandmarkBlockPlacer turned(int quarters) {
    return new LandmarkBlockPlacer(chunk, random, origin, (turns + quarters) & 3);
  }

  /** A placer whose origin is at these coordinates. */
  public LandmarkBlockPlacer at(int x, int y, int z) {
    return new LandmarkBlockPlacer(chunk, random, locate(x, y, z), turns);
  }

  public void set(int x, int y, int z, String block) {
    BlockPos pos = locate(x, y, z);
    if (pos.chunk().equals(chunk.pos())) {
      chunk.set(pos.x(), pos.y(), pos.z(), turn(BlockState.parse(block)), null);
    }
  }

  /** Sets blocks one above the other, from {@code y} up. */
  public void stack(int x, int y, int z, String... blocks) {
    for (int up = 0; up < blocks.length; up++) {
      set(x, y + up, z, blocks[up]);
    }
  }

  /** Fills from the low corner to the high one; nothing, if they are the wrong way round. */
  public void fill(int x0, int y0, int z0, int x1, int y1, int z1, String block) {
    fillRandom(x0, y0, z0, x1, y1, z1, List.of(block));
  }

  /** Fills with a fresh pick for each block. */
  public void fillRandom(int x0, int y0, int z0, int x1, int y1, int z1, List<String> blocks) {
    for (int y = y0; y <= y1; y++) {
      for (int z = z0; z <= z1; z++) {
        for (int x = x0; x <= x1; x++) {
          set(x, y, z, random.pick(blocks));
        }
      }
    }
  }

  /** Visits each column within {@code radius} of the origin. */
  public void disc(double radius, ColumnVisitor visitor) {
    int reach = (int) radius;
    for (int z = -reach; z <= reach; z++) {
      for (int x = -reach; x <= reach; x++) {
        double distance = Math.sqrt(x * x + z * z);
        if (distance <= radius) {
          visitor.visit(x, z, distance);
        }
      }
    }
  }

  private BlockPos locate(int x, int y, int z) {
    return switch (turns) {
      case 0 -> origin.plus(x, y, z);
      case 1 -> origin.plus(-z, y, x);
      case 2 -> origin.plus(-x, y, -z);
      default -> origin.plus(z, y, -x);
    };
  }

  private BlockState turn(BlockState state) {
    Map<String, String> turned = new HashMap<>();
    state.properties().forEach((name, value) -> turned.put(turn(name), turn(value)));
    return new BlockState(state.id(), turned);
  }

  /** Turns a side or a level axis, and leaves any other word as it is. */
  private String turn(String word) {
    return switch (word) {
      case "north", "east", "south", "west" -> CLOCKWISE.get((CLOCKWISE.indexOf(word) + turns) & 3);
      case "x" -> turns % 2 == 0 ? "x" : "z";
      case "z" -> turns % 2 == 0 ? "z" : "x";
      default -> word;
    };
  }

  /** One column of a {@link #disc}. */
  @FunctionalInterface
  public interface ColumnVisitor {
    void visit(int x, int z, double distance);
  }
}
