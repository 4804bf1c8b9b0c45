package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.gameplay.encounter.WaveScaling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a definition's {@code scripts}, and checks them against one another and the markers. */
final class DungeonScriptReader {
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

  private final ReachableTemplates reachableTemplates;
  private final ScriptActionReader actions;

  DungeonScriptReader(
      DungeonReadContext context,
      ReachableTemplates reachableTemplates,
      Set<DungeonMode> modes,
      WaveScaling scaling) {
    this.reachableTemplates = reachableTemplates;
    this.actions = new ScriptActionReader(context, reachableTemplates, modes, scaling);
  }

  SequencedMap<String, DungeonScript> read(ConfigNode list) {
    // First all the actions, since a trigger may wait for a later script's hazard or signal.
    Map<ConfigNode, List<ScriptAction>> actionsOf = new LinkedHashMap<>();
    for (ConfigNode node : list.items()) {
      actionsOf.put(node, node.get("actions").list(actions::read).required());
    }
    Set<String> hazards =
        actionsOf.values().stream()
            .flatMap(List::stream)
            .flatMap(a ->
                a instanceof ScriptAction.SpawnHazard spawn ? spawn.name().stream() : Stream.of())
            .collect(Collectors.toSet());
    Set<String> signals =
        actionsOf.values().stream()
            .flatMap(List::stream)
            .flatMap(a ->
                a instanceof ScriptAction.RaiseSignal(String name) ? Stream.of(name) : Stream.of())
            .collect(Collectors.toSet());
    Set<String> ids =
        actionsOf.keySet().stream()
            .flatMap(node -> node.get("id").string().optional().stream())
            .collect(Collectors.toSet());
    SequencedMap<String, DungeonScript> scripts = new LinkedHashMap<>();
    actionsOf.forEach((node, own) -> {
      String id =
          node.get("id")
              .string()
              .check(text -> text.length() <= MAX_ID, "is longer than " + MAX_ID + " characters")
              .check(text -> !scripts.containsKey(text), "is the id of an earlier script too")
              .required();
      ScriptTrigger trigger = trigger(node, hazards, signals);
      scripts.put(
          id,
          new DungeonScript(
              id, trigger, after(node.get("after"), id, trigger, ids), replay(node), own));
    });
    if (reachableTemplates.hasTemplates()) {
      checkMarkers(list, scripts);
    }
    return scripts;
  }

  private void checkMarkers(ConfigNode list, Map<String, DungeonScript> scripts) {
    Set<String> ids = scripts.keySet();
    List<String> triggerScripts =
        reachableTemplates
            .readMarkers(
                list, TriggerMarkerOptions.KIND, options -> TriggerMarkerOptions.read(options, ids))
            .stream()
            .map(TriggerMarkerOptions::script)
            .toList();
    List<String> interactScripts =
        reachableTemplates
            .readMarkers(
                list,
                InteractMarkerOptions.KIND,
                options -> InteractMarkerOptions.read(options, ids))
            .stream()
            .map(InteractMarkerOptions::script)
            .toList();
    reachableTemplates.readMarkers(list, GateMarkerOptions.KIND, GateMarkerOptions::read);
    reachableTemplates.readMarkers(
        list, CheckpointMarkerOptions.KIND, CheckpointMarkerOptions::read);
    for (DungeonScript script : scripts.values()) {
      String name = NameMatcher.quote(script.id());
      boolean isArea = script.trigger() instanceof ScriptTrigger.AreaEntered;
      boolean isUse = script.trigger() instanceof ScriptTrigger.Interacted;
      if (!isArea && triggerScripts.contains(script.id())) {
        list.error("A trigger marker names " + name + ", so its trigger must be area_entered.");
      } else if (!isUse && interactScripts.contains(script.id())) {
        list.error("An interact marker names " + name + ", so its trigger must be interact.");
      } else if (isArea && !triggerScripts.contains(script.id())) {
        list.warn("No trigger marker names " + name + ", so it never runs.");
      } else if (isUse && !interactScripts.contains(script.id())) {
        list.warn("No interact marker names " + name + ", so it never runs.");
      }
    }
  }

  private static ScriptTrigger trigger(
      ConfigNode script, Set<String> hazards, Set<String> signals) {
    return switch (script.get("trigger").oneOf(TriggerType.class).or(TriggerType.AREA_ENTERED)) {
      case AREA_ENTERED -> new ScriptTrigger.AreaEntered();
      case SESSION_STARTED -> new ScriptTrigger.RunStarted();
      case PLAYER_ENTERED -> new ScriptTrigger.PlayerEntered();
      case HAZARD_CLEARED ->
          new ScriptTrigger.HazardCleared(script.get("hazard").oneOf(hazards).optional());
      case TICK -> new ScriptTrigger.Tick();
      case SIGNAL ->
          new ScriptTrigger.Signalled(
              script.get("signal").oneOf(signals).required(),
              script.get("times").clampedInteger(1, ScriptTrigger.Signalled.MAX_TIMES).or(1));
      case INTERACT -> new ScriptTrigger.Interacted();
      case PLAYER_DIED -> new ScriptTrigger.PlayerDied();
    };
  }

  private static List<String> after(
      ConfigNode node, String id, ScriptTrigger trigger, Set<String> ids) {
    List<String> after = node.list(other -> other.oneOf(ids).required()).or(List.of());
    if (after.contains(id)) {
      node.error("A script cannot wait for itself.");
    } else if (!after.isEmpty() && trigger instanceof ScriptTrigger.RunStarted) {
      node.error("A session_started script cannot wait for another.");
    }
    return after;
  }

  private static ScriptReplayMode replay(ConfigNode script) {
    ReplayMode mode =
        script.get("replay_mode").oneOf(ReplayMode.class).or(ReplayMode.ONCE_PER_SESSION);
    ConfigNode cooldown = script.get("cooldown_ticks");
    int ticks = cooldown.clampedInteger(0, 72_000).or(0);
    if ((ticks > 0) != (mode == ReplayMode.COOLDOWN)) {
      cooldown.error("This must be positive when the replay_mode is cooldown, and only then.");
    }
    return switch (mode) {
      case ONCE_PER_SESSION -> new ScriptReplayMode.OncePerRun();
      case COOLDOWN -> new ScriptReplayMode.Cooldown(ticks);
      case REPEATABLE -> new ScriptReplayMode.Repeatable();
    };
  }
}
