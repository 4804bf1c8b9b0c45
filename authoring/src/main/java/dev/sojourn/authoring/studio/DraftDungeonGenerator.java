package dev.sojourn.authoring.studio;

import dev.sojourn.dungeons.definition.GateMarkerOptions;
import dev.sojourn.dungeons.definition.TriggerMarkerOptions;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.jigsaw.pool.PoolElement;
import dev.sojourn.formats.jigsaw.pool.TemplatePool;
import dev.sojourn.formats.jigsaw.template.JigsawConnector;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Generates a first dungeon definition for saved rooms, to be played at once and then edited. A
 * trigger's script starts a fight at the spawner of the same name, and then opens the gate of that
 * name. A trigger with neither completes the run, once the fights that guard its room's gates are
 * won.
 */
final class DraftDungeonGenerator {
  private static final int DEPTH = 4;

  private DraftDungeonGenerator() {}

  /**
   * The text of the file.
   *
   * @throws InputException if a pool that could be drawn from is not among these
   */
  static String json(String startPool, Map<String, TemplatePool> pools) {
    List<List<MarkerText>> rooms = new ArrayList<>();
    collect(startPool, pools, new HashSet<>(Set.of(JigsawConnector.NOTHING)), rooms);
    List<MarkerText> markers = rooms.stream().flatMap(List::stream).toList();

    ObjectNode root = JsonMapper.shared().createObjectNode();
    root.put("admission", "party");
    root.putObject("structure").put("start_pool", startPool).put("jigsaw_depth", DEPTH);
    ArrayNode scripts = root.putArray("scripts");
    for (String name : triggered(markers)) {
      script(
          scripts,
          name,
          has(markers, "spawner", name),
          has(markers, GateMarkerOptions.KIND, name),
          requiredFights(name, rooms));
    }
    return root.toPrettyString() + "\n";
  }

  private static List<String> triggered(List<MarkerText> markers) {
    return markers.stream()
        .filter(marker -> marker.kind().equals(TriggerMarkerOptions.KIND))
        .map(marker -> MarkTextReader.trigger(marker).value().script())
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * The gated fights that every room with this trigger has. Any other fight may be missing from a
   * layout.
   */
  private static List<String> requiredFights(String script, List<List<MarkerText>> rooms) {
    List<List<MarkerText>> own =
        rooms.stream().filter(room -> triggered(room).contains(script)).toList();
    return triggered(own.getFirst()).stream()
        .filter(name ->
            own.stream()
                .allMatch(room ->
                    triggered(room).contains(name)
                        && has(room, "spawner", name)
                        && has(room, GateMarkerOptions.KIND, name)))
        .toList();
  }

  private static void script(
      ArrayNode scripts, String name, boolean fight, boolean gate, List<String> prerequisites) {
    ObjectNode script = scripts.addObject().put("id", name);
    ObjectNode action = script.putArray("actions").addObject();
    if (fight) {
      action.put("type", "spawn_hazard").put("marker", name);
      action
          .putArray("waves")
          .addObject()
          .putArray("entries")
          .addObject()
          .put("entity", "zombie")
          .put("count", 2);
    } else if (gate) {
      unlock(action, name);
    } else {
      action.put("type", "complete").put("completion_delay_ticks", 100);
      prerequisites.forEach(
          prerequisite -> script.withArrayProperty("after").add(prerequisite + "_cleared"));
    }
    if (fight && gate) {
      ObjectNode after =
          scripts
              .addObject()
              .put("id", name + "_cleared")
              .put("trigger", "hazard_cleared")
              .put("hazard", name);
      unlock(after.putArray("actions").addObject(), name);
    }
  }

  private static void unlock(ObjectNode action, String gate) {
    action.put("type", "unlock_gate").put("marker", gate);
  }

  private static boolean has(List<MarkerText> markers, String kind, String name) {
    return markers.stream()
        .anyMatch(marker -> marker.kind().equals(kind) && marker.name().equals(name));
  }

  private static void collect(
      String id, Map<String, TemplatePool> pools, Set<String> seen, List<List<MarkerText>> rooms) {
    if (!seen.add(id)) {
      return;
    }
    TemplatePool pool = pools.get(id);
    if (pool == null) {
      throw new InputException(
          "Save the room %s first.%s"
              .formatted(NameMatcher.quote(id), NameMatcher.hint(id, pools.keySet())));
    }
    for (PoolElement element : pool.elements().values()) {
      element
          .parts()
          .forEach(part ->
              rooms.add(part.template().markers().stream().map(TemplateMarker::text).toList()));
      element
          .connectors(TemplateRotation.NONE)
          .forEach(door -> collect(door.pool(), pools, seen, rooms));
    }
    collect(pool.fallback(), pools, seen, rooms);
  }
}
