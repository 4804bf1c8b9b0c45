package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import java.util.List;

/** Quarter turns about a template's origin, clockwise when seen from above. */
public enum Rotation {
  NONE(0),
  CLOCKWISE(1),
  HALF(2),
  ANTICLOCKWISE(3);

  /** In the order in which the game draws them. */
  public static final List<Rotation> ALL = List.of(values());

  private final int quarters;

  Rotation(int quarters) {
    this.quarters = quarters;
  }

  public int quarters() {
    return quarters;
  }

  public int degrees() {
    return 90 * quarters;
  }

  /** The rotation that undoes this one. */
  public Rotation inverse() {
    return ALL.get(-quarters & 3);
  }

  public BlockPos turn(BlockPos pos) {
    return switch (this) {
      case NONE -> pos;
      case CLOCKWISE -> new BlockPos(-pos.z(), pos.y(), pos.x());
      case HALF -> new BlockPos(-pos.x(), pos.y(), -pos.z());
      case ANTICLOCKWISE -> new BlockPos(pos.z(), pos.y(), -pos.x());
    };
  }

  public Box turn(Box box) {
    return Box.spanning(turn(box.min()), turn(box.max()));
  }

  public Direction turn(Direction direction) {
    return direction.isVertical()
        ? direction
        : Direction.HORIZONTAL.get((Direction.HORIZONTAL.indexOf(direction) + quarters) & 3);
  }

  /** Turns the properties that the state gives: see {@link Lexicon#withDefaults} for the others. */
  public BlockState turn(BlockState state) {
    return this == NONE || state.properties().isEmpty()
        ? state
        : new BlockState(state.id(), TurnedProperties.of(state.properties(), quarters));
  }
}
