package dev.sojourn.server.floorplan;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.server.picture.Canvas;
import dev.sojourn.server.picture.Colours;
import dev.sojourn.server.picture.Symbol;
import dev.sojourn.server.picture.Type;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/**
 * The part of a page on which one level is drawn, with north up.
 *
 * @param area the blocks that it shows
 * @param scale pixels for one block
 */
record Panel(Canvas canvas, Box area, int left, int top, int scale) {
  private static final Type NAME = new Type(9, 1.3, Colours.INK);

  void background() {
    canvas.fill(outline(area), Colours.BLANK, 1);
  }

  void block(BlockPos pos, int rgb) {
    canvas.fill(outline(Box.spanning(pos, pos)), rgb, 1);
  }

  void room(Box box) {
    canvas.stroke(outline(box), 1, Colours.PAPER, 0.45);
  }

  /** Writes a room's name along its north wall, if it fits there. */
  void name(Box room, String name) {
    Rectangle2D box = outline(room);
    if (NAME.widthOf(name) < box.getWidth() && box.getHeight() > 3 * NAME.size()) {
      canvas.label(name, box.getCenterX(), box.getMinY() + scale + NAME.size(), NAME);
    }
  }

  void circle(BlockPos centre, double radius, int rgb) {
    Rectangle2D block = outline(Box.spanning(centre, centre));
    double size = radius * scale;
    Area disc =
        new Area(
            new Ellipse2D.Double(
                block.getCenterX() - size, block.getCenterY() - size, 2 * size, 2 * size));
    disc.intersect(new Area(outline(area)));
    canvas.fill(disc, rgb, 0.1);
    canvas.stroke(disc, 1.2, rgb, 0.8);
  }

  void mark(BlockPos pos, Symbol symbol) {
    Rectangle2D block = outline(Box.spanning(pos, pos));
    symbol.draw(canvas, block.getCenterX(), block.getCenterY());
  }

  private Rectangle2D outline(Box box) {
    return new Rectangle2D.Double(
        left + (box.minX() - area.minX()) * scale,
        top + (box.minZ() - area.minZ()) * scale,
        (box.maxX() - box.minX() + 1) * scale,
        (box.maxZ() - box.minZ() + 1) * scale);
  }
}
