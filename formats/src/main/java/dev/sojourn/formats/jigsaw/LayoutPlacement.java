package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockSink;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import dev.sojourn.formats.jigsaw.template.TemplateEntity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The blocks, markers and entities of a layout, in an otherwise empty world. It holds no blocks of
 * its own: each is worked out when it is asked for, so any thread may ask for any chunk at any time
 * and gets the same.
 */
public final class LayoutPlacement {
  private static final TemplateBlock NOTHING = new TemplateBlock(BlockState.AIR, null);

  private final Map<ChunkPos, List<PlacedTemplate>> byChunk = new LinkedHashMap<>();
  private final List<LayoutMarker> markers;
  private final List<TemplateEntity> entities;

  LayoutPlacement(List<PlacedTemplate> stamps) {
    for (PlacedTemplate placedTemplate : stamps) {
      for (ChunkPos chunk : placedTemplate.box().chunks()) {
        byChunk.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(placedTemplate);
      }
    }
    markers = stamps.stream().flatMap(PlacedTemplate::markers).toList();
    entities = stamps.stream().flatMap(PlacedTemplate::entities).toList();
  }

  /**
   * Sets the blocks of one chunk. Where pieces overlap, a position is set again, and the last wins.
   */
  public void paint(ChunkPos chunk, BlockSink sink) {
    List<PlacedTemplate> stamps = byChunk.getOrDefault(chunk, List.of());
    for (int index = 0; index < stamps.size(); index++) {
      PlacedTemplate placedTemplate = stamps.get(index);
      List<PlacedTemplate> beneath =
          stamps.subList(0, index).stream()
              .filter(s -> s.box().intersects(placedTemplate.box()))
              .toList();
      placedTemplate.paint(chunk, pos -> stateAt(pos, beneath), sink);
    }
  }

  /** The block that painting leaves at a position; air where no piece puts one. */
  public BlockState blockAt(BlockPos pos) {
    return stateAt(pos, byChunk.getOrDefault(pos.chunk(), List.of()));
  }

  /** The loot table named in the block entity data at that position. */
  public Optional<String> lootTableAt(BlockPos pos) {
    return topAt(pos, byChunk.getOrDefault(pos.chunk(), List.of())).lootTable();
  }

  /** In the order of their pieces, so the start piece's come first. */
  public List<LayoutMarker> markers() {
    return markers;
  }

  /** The templates' own entities, turned and at their world positions. */
  public List<TemplateEntity> entities() {
    return entities;
  }

  private static BlockState stateAt(BlockPos pos, List<PlacedTemplate> stamps) {
    return topAt(pos, stamps).state();
  }

  private static TemplateBlock topAt(BlockPos pos, List<PlacedTemplate> stamps) {
    TemplateBlock top = NOTHING;
    for (PlacedTemplate placedTemplate : stamps) {
      if (placedTemplate.box().contains(pos)) {
        top = placedTemplate.blockAt(pos, top.state()).orElse(top);
      }
    }
    return top;
  }
}
