package dev.sojourn.core.dungeon.definition;

import java.util.List;

/**
 * Actions that run in order, and commit together, when a trigger fires.
 *
 * @param after the ids of the scripts that must have run first; until then the trigger does nothing
 */
public record Script(
    String id, Trigger trigger, List<String> after, Replay replay, List<Action> actions) {
  public Script {
    after = List.copyOf(after);
    actions = List.copyOf(actions);
  }
}
