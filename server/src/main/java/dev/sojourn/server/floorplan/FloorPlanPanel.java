package dev.sojourn.server.floorplan;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.server.drawing.ImageCanvas;
import dev.sojourn.server.drawing.MapColours;
import dev.sojourn.server.drawing.MapSymbol;
import dev.sojourn.server.drawing.MapTextStyle;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/**
 * The part of a page on which one level is drawn, with north up.
 *
 * @param area the blocks that it shows
 * @param scale pixels for one block
 */
record FloorPlanPanel(ImageCanvas canvas, BlockBox area, int left, int top, int scale) {
  private static final MapTextStyle NAME = new MapTextStyle(9, 1.3, MapColours.TEXT);

  void background() {
    canvas.fill(outline(area), MapColours.BLANK, 1);
  }

  void block(BlockPos pos, int rgb) {
    canvas.fill(outline(BlockBox.spanning(pos, pos)), rgb, 1);
  }

  void room(BlockBox box) {
    canvas.stroke(outline(box), 1, MapColours.BACKGROUND, 0.45);
  }

  /** Writes a room's name along its north wall, if it fits there. */
  void name(BlockBox room, String name) {
    Rectangle2D box = outline(room);
    if (NAME.widthOf(name) < box.getWidth() && box.getHeight() > 3 * NAME.size()) {
      canvas.label(name, box.getCenterX(), box.getMinY() + scale + NAME.size(), NAME);
    }
  }

  void circle(BlockPos centre, double radius, int rgb) {
    Rectangle2D block = outline(BlockBox.spanning(centre, centre));
    double size = radius * scale;
    Area disc =
        new Area(
            new Ellipse2D.Double(
                block.getCenterX() - size, block.getCenterY() - size, 2 * size, 2 * size));
    disc.intersect(new Area(outline(area)));
    canvas.fill(disc, rgb, 0.1);
    canvas.stroke(disc, 1.2, rgb, 0.8);
  }

  void mark(BlockPos pos, MapSymbol symbol) {
    Rectangle2D block = outline(BlockBox.spanning(pos, pos));
    symbol.draw(canvas, block.getCenterX(), block.getCenterY());
  }

  private Rectangle2D outline(BlockBox box) {
    return new Rectangle2D.Double(
        left + (box.minX() - area.minX()) * scale,
        top + (box.minZ() - area.minZ()) * scale,
        (box.maxX() - box.minX() + 1) * scale,
        (box.maxZ() - box.minZ() + 1) * scale);
  }
}
