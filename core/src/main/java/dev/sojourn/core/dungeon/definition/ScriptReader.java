package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.encounter.Scaling;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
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
    TICK,
    SIGNAL,
    INTERACT,
    PLAYER_DIED
  }

  private enum ReplayMode {
    ONCE_PER_SESSION,
    COOLDOWN,
    REPEATABLE
  }

  private final Rooms rooms;
  private final ActionReader actions;

  ScriptReader(Known known, Rooms rooms, Set<Mode> modes, Scaling scaling) {
    this.rooms = rooms;
    this.actions = new ActionReader(known, rooms, modes, scaling);
  }

  SequencedMap<String, Script> read(Node list) {
    // First all the actions, since a trigger may wait for a later script's hazard or signal.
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
    Set<String> signals =
        actionsOf.values().stream()
            .flatMap(List::stream)
            .flatMap(a -> a instanceof Action.Signal(String name) ? Stream.of(name) : Stream.of())
            .collect(Collectors.toSet());
    Set<String> ids =
        actionsOf.keySet().stream()
            .flatMap(node -> node.get("id").string().optional().stream())
            .collect(Collectors.toSet());
    SequencedMap<String, Script> scripts = new LinkedHashMap<>();
    actionsOf.forEach((node, own) -> {
      String id =
          node.get("id")
              .string()
              .check(text -> text.length() <= MAX_ID, "is longer than " + MAX_ID + " characters")
              .check(text -> !scripts.containsKey(text), "is the id of an earlier script too")
              .required();
      Trigger trigger = trigger(node, hazards, signals);
      scripts.put(
          id,
          new Script(id, trigger, after(node.get("after"), id, trigger, ids), replay(node), own));
    });
    if (rooms.exist()) {
      checkMarkers(list, scripts);
    }
    return scripts;
  }

  private void checkMarkers(Node list, Map<String, Script> scripts) {
    Set<String> ids = scripts.keySet();
    List<String> tripped =
        rooms
            .readMarkers(list, TriggerOptions.KIND, options -> TriggerOptions.read(options, ids))
            .stream()
            .map(TriggerOptions::script)
            .toList();
    List<String> used =
        rooms
            .readMarkers(list, InteractOptions.KIND, options -> InteractOptions.read(options, ids))
            .stream()
            .map(InteractOptions::script)
            .toList();
    rooms.readMarkers(list, GateOptions.KIND, GateOptions::read);
    rooms.readMarkers(list, CheckpointOptions.KIND, CheckpointOptions::read);
    for (Script script : scripts.values()) {
      String name = Names.quote(script.id());
      boolean isArea = script.trigger() instanceof Trigger.AreaEntered;
      boolean isUse = script.trigger() instanceof Trigger.Interacted;
      if (!isArea && tripped.contains(script.id())) {
        list.error("A trigger marker names " + name + ", so its trigger must be area_entered.");
      } else if (!isUse && used.contains(script.id())) {
        list.error("An interact marker names " + name + ", so its trigger must be interact.");
      } else if (isArea && !tripped.contains(script.id())) {
        list.warn("No trigger marker names " + name + ", so it never runs.");
      } else if (isUse && !used.contains(script.id())) {
        list.warn("No interact marker names " + name + ", so it never runs.");
      }
    }
  }

  private static Trigger trigger(Node script, Set<String> hazards, Set<String> signals) {
    return switch (script.get("trigger").oneOf(TriggerType.class).or(TriggerType.AREA_ENTERED)) {
      case AREA_ENTERED -> new Trigger.AreaEntered();
      case SESSION_STARTED -> new Trigger.SessionStarted();
      case PLAYER_ENTERED -> new Trigger.PlayerEntered();
      case HAZARD_CLEARED ->
          new Trigger.HazardCleared(script.get("hazard").oneOf(hazards).optional());
      case TICK -> new Trigger.Tick();
      case SIGNAL ->
          new Trigger.Signalled(
              script.get("signal").oneOf(signals).required(),
              script.get("times").clampedInteger(1, Trigger.Signalled.MAX_TIMES).or(1));
      case INTERACT -> new Trigger.Interacted();
      case PLAYER_DIED -> new Trigger.PlayerDied();
    };
  }

  private static List<String> after(Node node, String id, Trigger trigger, Set<String> ids) {
    List<String> after = node.list(other -> other.oneOf(ids).required()).or(List.of());
    if (after.contains(id)) {
      node.error("A script cannot wait for itself.");
    } else if (!after.isEmpty() && trigger instanceof Trigger.SessionStarted) {
      node.error("A session_started script cannot wait for another.");
    }
    return after;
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
