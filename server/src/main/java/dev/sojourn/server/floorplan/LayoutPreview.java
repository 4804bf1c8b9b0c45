package dev.sojourn.server.floorplan;

import dev.sojourn.dungeons.layout.DungeonGate;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.layout.TriggerMarker;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.JigsawLayout;
import dev.sojourn.formats.jigsaw.JigsawPiece;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import dev.sojourn.formats.jigsaw.LayoutMarker;
import dev.sojourn.server.drawing.MapPage;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A structure's or dungeon's layout, as {@code plan} prints or draws it. Only a dungeon's has an
 * arrival, gates and triggers.
 */
public record LayoutPreview(
    String id,
    long seed,
    JigsawLayout layout,
    LayoutBlocks blocks,
    Optional<BlockPos> arrival,
    List<DungeonGate> gates,
    List<TriggerMarker> triggers) {

  public static LayoutPreview of(String id, long seed, JigsawLayout structure) {
    return new LayoutPreview(
        id, seed, structure, structure.place(), Optional.empty(), List.of(), List.of());
  }

  public static LayoutPreview of(String id, long seed, DungeonLayout dungeon) {
    return new LayoutPreview(
        id,
        seed,
        dungeon.layout(),
        dungeon.blocks(),
        Optional.of(dungeon.arrival().feet()),
        dungeon.gates(),
        dungeon.triggerMarkers());
  }

  /** Its size, how often each template is used, and where the markers are. */
  public String summary() {
    StringBuilder text = new StringBuilder(id + ", " + facts() + "\n\n");
    layout.pieces().stream()
        .collect(Collectors.groupingBy(JigsawPiece::template, TreeMap::new, Collectors.counting()))
        .forEach((template, count) -> text.append("%6s  %s\n".formatted(count, template)));
    arrival.ifPresent(feet -> text.append("\nPlayers arrive at " + feet + ".\n"));
    for (LayoutMarker marker : blocks.markers()) {
      String label = marker.kind() + " " + marker.option("script").orElse(marker.name());
      text.append("%16s  %s\n".formatted(marker.pos(), label.strip()));
    }
    return text.toString();
  }

  String facts() {
    BlockPos size = layout.bounds().max().minus(layout.bounds().min()).plus(1, 1, 1);
    return "seed %s: %s pieces in %s chunks, %s by %s blocks and %s high"
        .formatted(
            seed,
            MapPage.formatNumber(layout.pieces().size()),
            layout.chunks().size(),
            size.x(),
            size.z(),
            size.y());
  }
}
