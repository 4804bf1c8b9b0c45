package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.gameplay.action.ScriptAction;
import dev.sojourn.gameplay.action.ScriptNames;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Binds the dungeon files of one set of packs. What a key may name depends on the file's own rooms
 * and scripts, so those are read first.
 */
final class DungeonFileLoader {
  private final DungeonReadContext context;
  private final RecordBinder shared;
  private final Set<String> takenIds = new HashSet<>();

  DungeonFileLoader(DungeonReadContext context, RecordBinder shared) {
    this.context = context;
    this.shared = shared;
  }

  DungeonDefinition load(String pathId, ConfigNode root) {
    String id = root.get("id").id(pathId.substring(0, pathId.indexOf(':'))).or(pathId);
    if (!takenIds.add(id)) {
      root.get("id").error("Another file defines " + NameMatcher.quote(id) + " too.");
    }
    DungeonOutline outline = shared.bind(root, DungeonOutline.class);
    ReachableTemplates rooms =
        ReachableTemplates.reachableFrom(outline.structure(), context.content());
    ScriptNames names = new ScriptNames();
    RecordBinder binder =
        shared
            .with(DungeonOutline.class, outline)
            .with(ReachableTemplates.class, rooms)
            .with(ScriptNames.class, names)
            .withReader(DungeonReadContext.TEMPLATE, rooms::template)
            .withReader(DungeonReadContext.MARKER, rooms::readMarkerName)
            .withReader(DungeonReadContext.GATE, rooms::readGateName);
    for (String kind : List.of(ScriptNames.SCRIPT, ScriptNames.SIGNAL, DungeonReadContext.HAZARD)) {
      binder = binder.withIds(kind, names.of(kind));
    }
    for (ConfigNode script : root.get("scripts").items()) {
      declareNames(script, names, binder);
    }

    DungeonFile file = binder.bind(root, DungeonFile.class);
    DungeonMarkerChecker markers = new DungeonMarkerChecker(rooms, context.loot());
    markers.checkScripts(root.get("scripts"), file.scripts(), names.of(ScriptNames.SCRIPT));
    return file.toDefinition(id, markers.chests(root.get("structure")), context.loot().loaded());
  }

  /** An action declares its own names as it is bound. */
  private static void declareNames(ConfigNode script, ScriptNames names, RecordBinder binder) {
    script
        .get("id")
        .string()
        .check(
            id -> !names.of(ScriptNames.SCRIPT).contains(id), "is the id of an earlier script too")
        .optional()
        .ifPresent(id -> names.declare(ScriptNames.SCRIPT, id));
    script.get("actions").items().forEach(action -> binder.tryBind(action, ScriptAction.class));
  }
}
