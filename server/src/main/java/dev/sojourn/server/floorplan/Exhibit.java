package dev.sojourn.server.floorplan;

import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.layout.Tripwire;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.Layout;
import dev.sojourn.formats.jigsaw.Marker;
import dev.sojourn.formats.jigsaw.Piece;
import dev.sojourn.formats.jigsaw.Placement;
import dev.sojourn.server.picture.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A structure's or dungeon's layout, as {@code plan} prints or draws it. Only a dungeon's has an
 * arrival, gates and triggers.
 */
public record Exhibit(
    String id,
    long seed,
    Layout layout,
    Placement blocks,
    Optional<BlockPos> arrival,
    List<Gate> gates,
    List<Tripwire> tripwires) {

  public static Exhibit of(String id, long seed, Layout structure) {
    return new Exhibit(
        id, seed, structure, structure.place(), Optional.empty(), List.of(), List.of());
  }

  public static Exhibit of(String id, long seed, Blueprint dungeon) {
    return new Exhibit(
        id,
        seed,
        dungeon.layout(),
        dungeon.blocks(),
        Optional.of(dungeon.arrival().feet()),
        dungeon.gates(),
        dungeon.tripwires());
  }

  /** Its size, how often each template is used, and where the markers are. */
  public String summary() {
    StringBuilder text = new StringBuilder(id + ", " + facts() + "\n\n");
    layout.pieces().stream()
        .collect(Collectors.groupingBy(Piece::template, TreeMap::new, Collectors.counting()))
        .forEach((template, count) -> text.append("%6s  %s\n".formatted(count, template)));
    arrival.ifPresent(feet -> text.append("\nPlayers arrive at " + feet + ".\n"));
    for (Marker marker : blocks.markers()) {
      text.append(
          "%16s  %s\n".formatted(marker.pos(), (marker.kind() + " " + nameOf(marker)).strip()));
    }
    return text.toString();
  }

  String facts() {
    BlockPos size = layout.bounds().max().minus(layout.bounds().min()).plus(1, 1, 1);
    return "seed %s: %s pieces in %s chunks, %s by %s blocks and %s high"
        .formatted(
            seed,
            Sheet.figure(layout.pieces().size()),
            layout.chunks().size(),
            size.x(),
            size.z(),
            size.y());
  }

  static String nameOf(Marker marker) {
    return marker.option("script").orElse(marker.name());
  }
}
