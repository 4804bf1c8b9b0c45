package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockPos;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The six sides of a block, in the order in which the game numbers them. */
public enum BlockDirection {
  DOWN(0, -1, 0),
  UP(0, 1, 0),
  NORTH(0, 0, -1),
  SOUTH(0, 0, 1),
  WEST(-1, 0, 0),
  EAST(1, 0, 0);

  /** Clockwise, seen from above. */
  public static final List<BlockDirection> HORIZONTAL = List.of(NORTH, EAST, SOUTH, WEST);

  private final int dx;
  private final int dy;
  private final int dz;

  BlockDirection(int dx, int dy, int dz) {
    this.dx = dx;
    this.dy = dy;
    this.dz = dz;
  }

  /** The direction with this name in a block state, such as {@code north}. */
  public static Optional<BlockDirection> withId(String id) {
    return Arrays.stream(values()).filter(direction -> direction.id().equals(id)).findFirst();
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The block next to {@code pos} on this side. */
  public BlockPos from(BlockPos pos) {
    return pos.plus(dx, dy, dz);
  }

  public boolean isVertical() {
    return dy != 0;
  }

  public boolean isOpposite(BlockDirection other) {
    return dx == -other.dx && dy == -other.dy && dz == -other.dz;
  }
}
