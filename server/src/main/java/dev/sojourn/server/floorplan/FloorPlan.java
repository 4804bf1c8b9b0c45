package dev.sojourn.server.floorplan;

import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.simulate.Shapes;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.jigsaw.Piece;
import dev.sojourn.server.picture.Canvas;
import dev.sojourn.server.picture.Legend;
import dev.sojourn.server.picture.Type;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a page with one panel for each level of a layout, and a legend. */
public final class FloorPlan {
  private static final int MARGIN = 28;
  private static final int TOP = 92;
  private static final int CAPTION = 26;

  /** In pixels, for the longer side of a lone panel, and of one among several. */
  private static final int LONE_SIDE = 800;

  private static final int SHARED_SIDE = 720;
  private static final int MAX_SCALE = 20;

  private final Exhibit exhibit;
  private final Floors floors;
  private final List<BlockPos> spots;
  private final List<Level> levels;
  private final Key key;

  private FloorPlan(Exhibit exhibit, Shapes shapes) {
    this.exhibit = exhibit;
    this.floors = new Floors(exhibit, shapes);
    this.spots = floors.spots();
    if (spots.isEmpty()) {
      throw new InputException(exhibit.id() + " has no floor to draw.");
    }
    this.levels = Level.split(spots);
    this.key = new Key(spots.getFirst().y(), spots.getLast().y());
  }

  /**
   * Draws the floor plan of a layout.
   *
   * @throws InputException if there is nowhere to stand in it
   */
  public static Canvas draw(Exhibit exhibit, Shapes shapes) {
    return new FloorPlan(exhibit, shapes).page();
  }

  private Canvas page() {
    Box area = exhibit.layout().bounds().grown(2);
    BlockPos size = area.max().minus(area.min()).plus(1, 1, 1);
    int side = levels.size() == 1 ? LONE_SIDE : SHARED_SIDE;
    int scale = Math.clamp(side / Math.max(size.x(), size.z()), 1, MAX_SCALE);
    int columns = levels.size() == 4 ? 2 : Math.min(levels.size(), 3);
    int across = size.x() * scale + MARGIN;
    int down = size.z() * scale + CAPTION + MARGIN / 2;
    Legend legend =
        key.legend(exhibit, spots.stream().map(this::fittingAt).collect(Collectors.toSet()));
    String corner =
        "North is up; the top left corner is x %s, z %s".formatted(area.minX(), area.minZ());
    double words =
        Stream.of(
                Type.TITLE.widthOf(exhibit.id()),
                Type.NOTE.widthOf(exhibit.facts()),
                Type.NOTE.widthOf(corner))
            .reduce(0.0, Math::max);
    int bottom =
        TOP + Math.max(Math.ceilDiv(levels.size(), columns) * down, legend.height() + CAPTION);

    Canvas canvas =
        new Canvas(
            (int) Math.max(columns * across + legend.width(), words) + 2 * MARGIN, bottom + MARGIN);
    canvas.text(exhibit.id(), MARGIN, 36, Type.TITLE);
    canvas.text(exhibit.facts(), MARGIN, 66, Type.NOTE);
    canvas.text(corner, MARGIN, bottom + 4, Type.NOTE);
    legend.draw(canvas, MARGIN + columns * across, TOP);
    for (int index = 0; index < levels.size(); index++) {
      int left = MARGIN + index % columns * across;
      int top = TOP + index / columns * down;
      canvas.text(levels.get(index).title(), left, top + 8, Type.HEADING);
      Panel panel = new Panel(canvas, area, left, top + CAPTION, scale);
      drawFloors(levels.get(index), panel);
      drawMarkers(levels.get(index), panel);
    }
    return canvas;
  }

  private void drawFloors(Level level, Panel panel) {
    panel.background();
    spots.stream().map(Level::column).distinct().forEach(pos -> panel.block(pos, Key.OTHER_LEVEL));
    level.spots().stream()
        .flatMap(feet -> new Box(-1, 0, -1, 1, 0, 1).moved(feet).positions())
        .filter(pos -> floors.at(pos) == Matter.SOLID || floors.at(pos.above()) == Matter.SOLID)
        .map(Level::column)
        .distinct()
        .forEach(pos -> panel.block(pos, Key.WALL));
    for (BlockPos feet : level.spots()) {
      panel.block(feet, Key.fitting(fittingAt(feet)).orElseGet(() -> key.floor(feet.y())));
    }
  }

  private void drawMarkers(Level level, Panel panel) {
    Predicate<BlockPos> here = pos -> levelOf(pos.y()).bottom() == level.bottom();
    List<Piece> rooms = roomsOn(level);
    rooms.forEach(room -> panel.room(room.box()));
    exhibit.tripwires().stream()
        .filter(wire -> here.test(wire.pos()))
        .forEach(wire -> panel.circle(wire.pos(), wire.options().radius(), Key.TRIGGER));
    exhibit.gates().stream()
        .filter(gate -> here.test(gate.marker().pos()))
        .flatMap(gate -> gate.cells().stream())
        .forEach(cell -> panel.block(cell, Key.GATE));
    rooms.forEach(room ->
        panel.name(room.box(), room.template().replaceFirst(".*[:/]", "").replace('_', ' ')));
    Set<String> drawn =
        exhibit.arrival().isPresent() ? Set.of(Aim.ENTRY, GateOptions.KIND) : Set.of();
    exhibit.blocks().markers().stream()
        .filter(marker -> here.test(marker.pos()) && !drawn.contains(marker.kind()))
        .forEach(marker -> panel.mark(marker.pos(), Key.marker(marker.kind())));
    exhibit.arrival().filter(here).ifPresent(feet -> panel.mark(feet, Key.ARRIVAL));
  }

  /** The pieces with a floor on this level, without those that lie wholly inside their parent. */
  private List<Piece> roomsOn(Level level) {
    List<Piece> pieces = exhibit.layout().pieces();
    return pieces.stream()
        .filter(
            piece -> piece.parent() < 0 || !pieces.get(piece.parent()).box().contains(piece.box()))
        .filter(piece -> level.spots().stream().anyMatch(piece.box()::contains))
        .toList();
  }

  private Level levelOf(int y) {
    return Collections.min(levels, Comparator.comparingInt(level -> level.distanceTo(y)));
  }

  private Matter fittingAt(BlockPos feet) {
    return Key.fitting(floors.at(feet)).isPresent() ? floors.at(feet) : floors.at(feet.below());
  }
}
