package dev.sojourn.authoring.studio;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import java.util.List;

/** A copy of the blocks in a selection, ordered by {@link #index}. Safe on any thread. */
record SelectionSnapshot(RoomSelection selection, List<BlockState> blocks) {
  /** The list index of a position given in world coordinates. */
  static int index(BlockBox box, int x, int y, int z) {
    int width = box.maxX() - box.minX() + 1;
    int depth = box.maxZ() - box.minZ() + 1;
    return ((y - box.minY()) * depth + z - box.minZ()) * width + x - box.minX();
  }

  /**
   * Builds the room's template with these marks in it. Each mark keeps the block at its position.
   */
  StructureTemplate toTemplate(List<StudioMark> marks) {
    BlockBox box = selection.box();
    TemplateBuilder room = new TemplateBuilder(selection.size());
    for (int y = box.minY(); y <= box.maxY(); y++) {
      for (int z = box.minZ(); z <= box.maxZ(); z++) {
        for (int x = box.minX(); x <= box.maxX(); x++) {
          BlockPos pos = new BlockPos(x, y, z);
          room.block(pos.minus(box.min()), new TemplateBlock(at(pos), null));
        }
      }
    }
    for (StudioMark mark : marks) {
      BlockPos inRoom = mark.pos().minus(box.min());
      if (mark.markerText().kind().equals(MarkTextReader.CONNECTOR)) {
        room.connector(MarkTextReader.connector(mark.markerText(), inRoom, at(mark.pos())).value());
      } else {
        room.marker(new TemplateMarker(inRoom, mark.markerText(), at(mark.pos())));
      }
    }
    return room.build();
  }

  private BlockState at(BlockPos pos) {
    return blocks.get(index(selection.box(), pos.x(), pos.y(), pos.z()));
  }
}
