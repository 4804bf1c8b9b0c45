package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.block.NamespacedIds;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Converts connectors and markers to and from the blocks that the game saves them as: jigsaw blocks
 * and data-mode structure blocks.
 */
final class JigsawAndMarkerBlocks {
  static final String JIGSAW = "minecraft:jigsaw";
  static final String STRUCTURE_BLOCK = "minecraft:structure_block";

  private static final String FINAL_STATE = "final_state";

  private JigsawAndMarkerBlocks() {}

  static JigsawConnector connector(BlockPos pos, BlockState state, CompoundBinaryTag data) {
    String orientation = state.property("orientation", "north_up");
    List<BlockDirection> sides =
        Arrays.stream(orientation.split("_", -1))
            .flatMap(word -> BlockDirection.withId(word).stream())
            .toList();
    if (sides.size() != 2) {
      throw new IllegalArgumentException(
          "the jigsaw at " + pos + " has the unknown orientation '" + orientation + "'");
    }
    String joint = data.getString("joint");
    // Before 1.16 one attachment type stood for both name and target.
    String attachment = data.getString("attachement_type", JigsawConnector.NOTHING);
    return new JigsawConnector(
        pos,
        sides.getFirst(),
        sides.getLast(),
        NamespacedIds.withNamespace(data.getString("name", attachment)),
        NamespacedIds.withNamespace(data.getString("target", attachment)),
        NamespacedIds.withNamespace(
            data.getString("pool", data.getString("target_pool", JigsawConnector.NOTHING))),
        joint.isEmpty() ? sides.getFirst().isVertical() : joint.equals("rollable"),
        finalState(data, BlockState.AIR),
        data.getInt("selection_priority"),
        data.getInt("placement_priority"));
  }

  /** Empty for a structure block in another mode, or with no text. */
  static Optional<TemplateMarker> marker(BlockPos pos, BlockState state, CompoundBinaryTag data) {
    if (!data.getString("mode", state.property("mode", "")).equalsIgnoreCase("data")) {
      return Optional.empty();
    }
    return MarkerText.parse(data.getString("metadata"))
        .map(text -> new TemplateMarker(pos, text, finalState(data, TemplateBlock.VOID)));
  }

  static TemplateBlock block(JigsawConnector connector) {
    String orientation = connector.front().id() + "_" + connector.top().id();
    return new TemplateBlock(
        BlockState.of(JIGSAW).with("orientation", orientation),
        CompoundBinaryTag.builder()
            .putString("id", JIGSAW)
            .putString("name", connector.name())
            .putString("target", connector.target())
            .putString("pool", connector.pool())
            .putString("joint", connector.rollable() ? "rollable" : "aligned")
            .putString(FINAL_STATE, connector.finalState().toString())
            .putInt("selection_priority", connector.selectionPriority())
            .putInt("placement_priority", connector.placementPriority())
            .build());
  }

  /** The game ignores a structure block's final state; only Sojourn places it. */
  static TemplateBlock block(TemplateMarker marker) {
    return new TemplateBlock(
        BlockState.of(STRUCTURE_BLOCK).with("mode", "data"),
        CompoundBinaryTag.builder()
            .putString("id", STRUCTURE_BLOCK)
            .putString("mode", "DATA")
            .putString("metadata", marker.text().toString())
            .putString(FINAL_STATE, marker.finalState().toString())
            .build());
  }

  private static BlockState finalState(CompoundBinaryTag data, BlockState absent) {
    String text = data.getString(FINAL_STATE);
    try {
      return text.isBlank() ? absent : LegacyIdUpgrader.current(BlockState.parse(text));
    } catch (IllegalArgumentException malformed) {
      // The game too places nothing, and goes on with the rest of the template.
      return TemplateBlock.VOID;
    }
  }
}
