package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;

/** What one character of a drawing stands for. */
@FunctionalInterface
interface RoomSymbol {
  /** Leaves the world as it is. */
  RoomSymbol NOTHING = (room, size, pos) -> {};

  /**
   * Puts it into a room of the given size.
   *
   * @throws IllegalArgumentException with words for the author, if it cannot stand there
   */
  void put(TemplateBuilder room, BlockPos size, BlockPos pos);

  static RoomSymbol of(TemplateBlock block) {
    return (room, size, pos) -> room.block(pos, block);
  }
}
