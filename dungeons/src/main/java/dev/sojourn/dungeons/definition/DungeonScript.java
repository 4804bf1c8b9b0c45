package dev.sojourn.dungeons.definition;

import java.util.List;

/**
 * Actions that run in order, and commit together, when a trigger fires.
 *
 * @param after the ids of the scripts that must have run first; until then the trigger does nothing
 */
public record DungeonScript(
    String id,
    ScriptTrigger trigger,
    List<String> after,
    ScriptReplayMode replay,
    List<ScriptAction> actions) {
  public DungeonScript {
    after = List.copyOf(after);
    actions = List.copyOf(actions);
  }
}
