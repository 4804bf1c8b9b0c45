package dev.sojourn.core.dungeon.definition;

import java.util.List;

/** Actions that run in order, and commit together, when a trigger fires. */
public record Script(String id, Trigger trigger, Replay replay, List<Action> actions) {
  public Script {
    actions = List.copyOf(actions);
  }
}
