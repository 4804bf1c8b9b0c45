package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockSink;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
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
public final class Placement {
  private static final Block NOTHING = new Block(BlockState.AIR, null);

  private final Map<ChunkPos, List<Stamp>> byChunk = new LinkedHashMap<>();
  private final List<Marker> markers;
  private final List<SavedEntity> entities;

  Placement(List<Stamp> stamps) {
    for (Stamp stamp : stamps) {
      for (ChunkPos chunk : stamp.box().chunks()) {
        byChunk.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(stamp);
      }
    }
    markers = stamps.stream().flatMap(Stamp::markers).toList();
    entities = stamps.stream().flatMap(Stamp::entities).toList();
  }

  /**
   * Sets the blocks of one chunk. Where pieces overlap, a position is set again, and the last wins.
   */
  public void paint(ChunkPos chunk, BlockSink sink) {
    List<Stamp> stamps = byChunk.getOrDefault(chunk, List.of());
    for (int index = 0; index < stamps.size(); index++) {
      Stamp stamp = stamps.get(index);
      List<Stamp> beneath =
          stamps.subList(0, index).stream().filter(s -> s.box().intersects(stamp.box())).toList();
      stamp.paint(chunk, pos -> stateAt(pos, beneath), sink);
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
  public List<Marker> markers() {
    return markers;
  }

  /** The templates' own entities, turned and at their world positions. */
  public List<SavedEntity> entities() {
    return entities;
  }

  private static BlockState stateAt(BlockPos pos, List<Stamp> stamps) {
    return topAt(pos, stamps).state();
  }

  private static Block topAt(BlockPos pos, List<Stamp> stamps) {
    Block top = NOTHING;
    for (Stamp stamp : stamps) {
      if (stamp.box().contains(pos)) {
        top = stamp.blockAt(pos, top.state()).orElse(top);
      }
    }
    return top;
  }
}
