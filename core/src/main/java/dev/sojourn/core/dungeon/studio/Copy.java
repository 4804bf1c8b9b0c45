package dev.sojourn.core.dungeon.studio;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import java.util.List;

/** A copy of the blocks in a selection, ordered by {@link #index}. Safe on any thread. */
record Copy(Region region, List<BlockState> blocks) {
  /** The list index of a position given in world coordinates. */
  static int index(Box box, int x, int y, int z) {
    int width = box.maxX() - box.minX() + 1;
    int depth = box.maxZ() - box.minZ() + 1;
    return ((y - box.minY()) * depth + z - box.minZ()) * width + x - box.minX();
  }

  /**
   * Builds the room's template with these marks in it. Each mark keeps the block at its position.
   */
  Template toTemplate(List<Mark> marks) {
    Box box = region.box();
    TemplateBuilder room = new TemplateBuilder(region.size());
    for (int y = box.minY(); y <= box.maxY(); y++) {
      for (int z = box.minZ(); z <= box.maxZ(); z++) {
        for (int x = box.minX(); x <= box.maxX(); x++) {
          BlockPos pos = new BlockPos(x, y, z);
          room.block(pos.minus(box.min()), new Block(at(pos), null));
        }
      }
    }
    for (Mark mark : marks) {
      BlockPos inRoom = mark.pos().minus(box.min());
      if (mark.words().kind().equals(Wording.CONNECTOR)) {
        room.connector(Wording.connector(mark.words(), inRoom, at(mark.pos())).value());
      } else {
        room.marker(new TemplateMarker(inRoom, mark.words(), at(mark.pos())));
      }
    }
    return room.build();
  }

  private BlockState at(BlockPos pos) {
    return blocks.get(index(region.box(), pos.x(), pos.y(), pos.z()));
  }
}
