package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a definition's {@code scripts}, and checks them against one another and the markers. */
final class ScriptReader {
  private static final int MAX_ID = 128;

  private enum TriggerType {
    AREA_ENTERED,
    SESSION_STARTED,
    PLAYER_ENTERED,
    HAZARD_CLEARED,
    TICK
  }

  private enum ReplayMode {
    ONCE_PER_SESSION,
    COOLDOWN,
    REPEATABLE
  }

  private final Rooms rooms;
  private final ActionReader actions;

  ScriptReader(Known known, Rooms rooms, Set<Mode> modes) {
    this.rooms = rooms;
    this.actions = new ActionReader(known, rooms, modes);
  }

  SequencedMap<String, Script> read(Node list) {
    // First all the actions, since a trigger may wait for a hazard that a later script spawns.
    Map<Node, List<Action>> actionsOf = new LinkedHashMap<>();
    for (Node node : list.items()) {
      actionsOf.put(node, node.get("actions").list(actions::read).required());
    }
    Set<String> hazards =
        actionsOf.values().stream()
            .flatMap(List::stream)
            .flatMap(
                a -> a instanceof Action.SpawnHazard spawn ? spawn.name().stream() : Stream.of())
            .collect(Collectors.toSet());
    SequencedMap<String, Script> scripts = new LinkedHashMap<>();
    actionsOf.forEach((node, own) -> {
      String id =
          node.get("id")
              .string()
              .check(text -> text.length() <= MAX_ID, "is longer than " + MAX_ID + " characters")
              .check(text -> !scripts.containsKey(text), "is the id of an earlier script too")
              .required();
      scripts.put(id, new Script(id, trigger(node, hazards), replay(node), own));
    });
    checkAreas(list, scripts.values());
    return scripts;
  }

  private void checkAreas(Node list, Collection<Script> scripts) {
    Set<String> fired =
        rooms.checkMarkers(list, scripts.stream().map(Script::id).collect(Collectors.toSet()));
    for (Script script : scripts) {
      boolean isArea = script.trigger() instanceof Trigger.AreaEntered;
      String name = Names.quote(script.id());
      if (isArea && !fired.contains(script.id())) {
        list.warn("No trigger marker names " + name + ", so it never runs.");
      } else if (!isArea && fired.contains(script.id())) {
        list.error("A trigger marker names " + name + ", so its trigger must be area_entered.");
      }
    }
  }

  private static Trigger trigger(Node script, Set<String> hazards) {
    return switch (script.get("trigger").oneOf(TriggerType.class).or(TriggerType.AREA_ENTERED)) {
      case AREA_ENTERED -> new Trigger.AreaEntered();
      case SESSION_STARTED -> new Trigger.SessionStarted();
      case PLAYER_ENTERED -> new Trigger.PlayerEntered();
      case HAZARD_CLEARED ->
          new Trigger.HazardCleared(script.get("hazard").oneOf(hazards).optional());
      case TICK -> new Trigger.Tick();
    };
  }

  private static Replay replay(Node script) {
    ReplayMode mode =
        script.get("replay_mode").oneOf(ReplayMode.class).or(ReplayMode.ONCE_PER_SESSION);
    Node cooldown = script.get("cooldown_ticks");
    int ticks = cooldown.clampedInteger(0, 72_000).or(0);
    if ((ticks > 0) != (mode == ReplayMode.COOLDOWN)) {
      cooldown.error("This must be positive when the replay_mode is cooldown, and only then.");
    }
    return switch (mode) {
      case ONCE_PER_SESSION -> new Replay.OncePerSession();
      case COOLDOWN -> new Replay.Cooldown(ticks);
      case REPEATABLE -> new Replay.Repeatable();
    };
  }
}
