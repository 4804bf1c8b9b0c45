package dev.sojourn.authoring.studio;

import dev.sojourn.dungeons.definition.GateMarkerOptions;
import dev.sojourn.dungeons.definition.MarkerOptions;
import dev.sojourn.dungeons.definition.TriggerMarkerOptions;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.ValueWithWarnings;
import dev.sojourn.formats.jigsaw.template.BlockDirection;
import dev.sojourn.formats.jigsaw.template.JigsawConnector;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Validates a mark's text by the same rules as a pack's markers, so that a mistake shows at once.
 */
final class MarkTextReader {
  static final String CONNECTOR = "connector";

  /** The namespace of a room or a pool whose id was typed without one. */
  static final String NAMESPACE = "studio";

  private static final String DOOR = "minecraft:door";

  private MarkTextReader() {}

  /**
   * Returns the warnings.
   *
   * @throws InputException with every mistake
   */
  static List<ConfigProblem> check(MarkerText text) {
    return switch (text.kind()) {
      case TriggerMarkerOptions.KIND -> trigger(text).warnings();
      case GateMarkerOptions.KIND ->
          MarkerOptions.read(GateMarkerOptions.class, text.options()).warnings();
      case CONNECTOR -> connector(text, BlockPos.ORIGIN, BlockState.AIR).warnings();
      default -> List.of();
    };
  }

  /** Any script id is accepted, since the dungeon may not have been written yet. */
  static ValueWithWarnings<TriggerMarkerOptions> trigger(MarkerText text) {
    Set<String> named = Stream.ofNullable(text.options().get("script")).collect(Collectors.toSet());
    return MarkerOptions.read(TriggerMarkerOptions.class, text.options(), named);
  }

  static ValueWithWarnings<JigsawConnector> connector(
      MarkerText text, BlockPos pos, BlockState finalState) {
    Map<String, String> fields = new HashMap<>(text.options());
    fields.put("name", text.name().isEmpty() ? DOOR : text.name());
    fields.computeIfPresent("pool", (key, id) -> id.contains(":") ? id : NAMESPACE + ":" + id);
    return ConfigDocument.of(CONNECTOR, JsonMapper.shared().writeValueAsString(fields))
        .read(node -> connector(node, pos, finalState));
  }

  private static JigsawConnector connector(ConfigNode node, BlockPos pos, BlockState finalState) {
    String name = node.get("name").id().or(DOOR);
    BlockDirection front = node.get("facing").oneOf(BlockDirection.class).or(BlockDirection.NORTH);
    return new JigsawConnector(
        pos,
        front,
        front.isVertical() ? BlockDirection.NORTH : BlockDirection.UP,
        name,
        node.get("target").id().or(name),
        node.get("pool").id().or(JigsawConnector.NOTHING),
        front.isVertical(),
        finalState,
        0,
        0);
  }
}
