package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Direction;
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
final class Wording {
  static final String CONNECTOR = "connector";

  /** The namespace of a room or a pool whose id was typed without one. */
  static final String NAMESPACE = "studio";

  private static final String DOOR = "minecraft:door";

  private Wording() {}

  /**
   * Returns the warnings.
   *
   * @throws InputException with every mistake
   */
  static List<Problem> check(MarkerText words) {
    return switch (words.kind()) {
      case TriggerOptions.KIND -> trigger(words).warnings();
      case GateOptions.KIND -> GateOptions.read(words.options()).warnings();
      case CONNECTOR -> connector(words, BlockPos.ORIGIN, BlockState.AIR).warnings();
      default -> List.of();
    };
  }

  /** Any script id is accepted, since the dungeon may not have been written yet. */
  static Parsed<TriggerOptions> trigger(MarkerText words) {
    Set<String> named =
        Stream.ofNullable(words.options().get("script")).collect(Collectors.toSet());
    return TriggerOptions.read(words.options(), named);
  }

  static Parsed<Connector> connector(MarkerText words, BlockPos pos, BlockState finalState) {
    Map<String, String> fields = new HashMap<>(words.options());
    fields.put("name", words.name().isEmpty() ? DOOR : words.name());
    fields.computeIfPresent("pool", (key, id) -> id.contains(":") ? id : NAMESPACE + ":" + id);
    return Document.of(CONNECTOR, JsonMapper.shared().writeValueAsString(fields))
        .read(node -> connector(node, pos, finalState));
  }

  private static Connector connector(Node node, BlockPos pos, BlockState finalState) {
    String name = node.get("name").id().or(DOOR);
    Direction front = node.get("facing").oneOf(Direction.class).or(Direction.NORTH);
    return new Connector(
        pos,
        front,
        front.isVertical() ? Direction.NORTH : Direction.UP,
        name,
        node.get("target").id().or(name),
        node.get("pool").id().or(Connector.NOTHING),
        front.isVertical(),
        finalState,
        0,
        0);
  }
}
