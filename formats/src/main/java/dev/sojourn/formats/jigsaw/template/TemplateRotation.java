package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.List;

/** Quarter turns about a template's origin, clockwise when seen from above. */
public enum TemplateRotation {
  NONE(0),
  CLOCKWISE(1),
  HALF(2),
  ANTICLOCKWISE(3);

  /** In the order in which the game draws them. */
  public static final List<TemplateRotation> ALL = List.of(values());

  private final int quarters;

  TemplateRotation(int quarters) {
    this.quarters = quarters;
  }

  public int quarters() {
    return quarters;
  }

  public int degrees() {
    return 90 * quarters;
  }

  /** The rotation that undoes this one. */
  public TemplateRotation inverse() {
    return ALL.get(-quarters & 3);
  }

  public BlockPos rotate(BlockPos pos) {
    return switch (this) {
      case NONE -> pos;
      case CLOCKWISE -> new BlockPos(-pos.z(), pos.y(), pos.x());
      case HALF -> new BlockPos(-pos.x(), pos.y(), -pos.z());
      case ANTICLOCKWISE -> new BlockPos(pos.z(), pos.y(), -pos.x());
    };
  }

  public BlockBox rotate(BlockBox box) {
    return BlockBox.spanning(rotate(box.min()), rotate(box.max()));
  }

  public BlockDirection rotate(BlockDirection direction) {
    return direction.isVertical()
        ? direction
        : BlockDirection.HORIZONTAL.get(
            (BlockDirection.HORIZONTAL.indexOf(direction) + quarters) & 3);
  }

  /**
   * Turns the properties that the state gives: see {@link BlockAndEntityRegistry#withDefaults} for
   * the others.
   */
  public BlockState rotate(BlockState state) {
    return this == NONE || state.properties().isEmpty()
        ? state
        : new BlockState(state.id(), BlockPropertyRotation.of(state.properties(), quarters));
  }
}
