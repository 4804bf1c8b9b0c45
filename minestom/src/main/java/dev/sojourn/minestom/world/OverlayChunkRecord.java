package dev.sojourn.minestom.world;

import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The stored form of one chunk's lasting changes.
 *
 * @param blocks the places of each block, which is written as in a command
 */
record OverlayChunkRecord(String world, Map<String, List<BlockPos>> blocks) {
  static final RecordKind<OverlayChunkRecord> KIND =
      RecordKind.json("overlay", OverlayChunkRecord.class);

  /** Checks all that {@link #changes} relies on, so that a damaged record is set aside. */
  OverlayChunkRecord {
    blocks = new TreeMap<>(blocks);
    blocks.keySet().forEach(BlockState::parse);
    blocks.replaceAll((_, places) -> List.copyOf(places));
  }

  static OverlayChunkRecord of(String world, Map<BlockPos, BlockState> changes) {
    Map<BlockState, List<BlockPos>> byState = new HashMap<>();
    changes.forEach((at, state) -> byState.computeIfAbsent(state, _ -> new ArrayList<>()).add(at));
    Map<String, List<BlockPos>> blocks = new HashMap<>();
    byState.forEach((state, places) -> blocks.put(state.toString(), places));
    return new OverlayChunkRecord(world, blocks);
  }

  Map<BlockPos, BlockState> changes() {
    Map<BlockPos, BlockState> changes = new HashMap<>();
    blocks.forEach((text, places) -> {
      BlockState state = BlockState.parse(text);
      places.forEach(at -> changes.put(at, state));
    });
    return changes;
  }
}
