package dev.sojourn.authoring.simulate;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptAction;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.layout.DungeonGate;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.script.SafeFloorFinder;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies scripts' actions to a simulated run: its fights, its gates and its completion. */
final class PlaythroughActionExecutor {
  private record Fight(String script, Optional<String> name, BlockPos anchor) {}

  private final DungeonLayout layout;
  private final LayoutCollisionMap layoutCollisionMap;
  private final SpotSafetyRule rule;
  private final ReachabilitySearch reachabilitySearch;
  private final PlaythroughTaskQueue playthroughTaskQueue;
  private final PlaythroughScriptRunner playthroughScriptRunner;
  private final List<Fight> fights = new ArrayList<>();
  private final Set<DungeonGate> closedGates;

  /** Problems met on the way. They are reported only if the run is not completed. */
  private final Set<String> problems = new LinkedHashSet<>();

  private boolean completed;

  PlaythroughActionExecutor(
      DungeonDefinition dungeon,
      DungeonLayout layout,
      LayoutCollisionMap layoutCollisionMap,
      SpotSafetyRule rule,
      ReachabilitySearch reachabilitySearch,
      PlaythroughTaskQueue playthroughTaskQueue) {

    this.layout = layout;
    this.layoutCollisionMap = layoutCollisionMap;
    this.rule = rule;
    this.reachabilitySearch = reachabilitySearch;
    this.playthroughTaskQueue = playthroughTaskQueue;
    this.closedGates = new LinkedHashSet<>(layout.gates());
    this.playthroughScriptRunner =
        new PlaythroughScriptRunner(
            dungeon,
            (script, firedAt) ->
                script.actions().forEach(action -> perform(action, script, firedAt)));
  }

  void play(DungeonScript script, BlockPos firedAt) {
    playthroughScriptRunner.play(script, firedAt);
  }

  void whenUnlocked(DungeonScript script, Runnable then) {
    playthroughScriptRunner.whenUnlocked(script, then);
  }

  List<String> faults() {
    List<String> faults = new ArrayList<>();
    for (Fight fight : fights) {
      faults.add(
          "Nobody can walk to the fight of the script '%s', at %s."
              .formatted(fight.script(), fight.anchor()));
    }
    if (!completed) {
      faults.add("No script completes the run.");
      faults.addAll(problems);
      playthroughScriptRunner.stillLocked().forEach(faults::add);
    }
    return faults;
  }

  Stream<DungeonGate> shutGates() {
    return closedGates.stream();
  }

  private void perform(ScriptAction action, DungeonScript source, BlockPos firedAt) {
    String script = source.id();
    switch (action) {
      case ScriptAction.SpawnHazard spawn ->
          found(layout.resolveTarget(spawn.target(), firedAt), spawn.target(), script)
              .ifPresent(anchor -> begin(new Fight(script, spawn.name(), anchor)));
      case ScriptAction.UnlockGate(ActionTarget actionTarget) ->
          found(layout.gate(actionTarget, firedAt), actionTarget, script)
              .filter(closedGates::remove)
              .ifPresent(gate -> reachabilitySearch.open(gate.cells()));
      case ScriptAction.CompleteRun complete -> completed = true;
      case ScriptAction.RaiseSignal(String name) ->
          playthroughScriptRunner.raise(name, source, firedAt);
      case ScriptAction.Teleport teleport ->
          safeFloor(teleport.target(), script, firedAt).ifPresent(reachabilitySearch::teleportTo);
      // These change neither where a player can go nor what runs next.
      case ScriptAction.SpawnReturnPortal portal -> {}
      case ScriptAction.OfferPowerup offer -> {}
      case ScriptAction.SendMessage sendMessage -> {}
      case ScriptAction.GiveReward giveReward -> {}
      case ScriptAction.SetCheckpoint checkpoint -> {}
      case ScriptAction.GiveEffect giveEffect -> {}
      case ScriptAction.PlaySound sound -> {}
      case ScriptAction.ShowTitle title -> {}
    }
  }

  private void begin(Fight fight) {
    fights.add(fight);
    playthroughTaskQueue.addUrgent(
        WalkGoal.touching(fight.anchor(), layoutCollisionMap), () -> win(fight));
  }

  private void win(Fight fight) {
    fights.remove(fight);
    boolean wasLast = fights.isEmpty();
    if (fight.name().isPresent()) {
      playthroughScriptRunner.fire(new ScriptTrigger.HazardCleared(fight.name()), fight.anchor());
    }
    if (wasLast) {
      playthroughScriptRunner.fire(
          new ScriptTrigger.HazardCleared(Optional.empty()), fight.anchor());
    }
  }

  private Optional<BlockPos> safeFloor(ActionTarget actionTarget, String script, BlockPos firedAt) {
    Optional<BlockPos> place =
        found(layout.resolveTarget(actionTarget, firedAt), actionTarget, script);
    Optional<BlockPos> feet = place.flatMap(pos -> SafeFloorFinder.near(pos, layout, rule));
    if (place.isPresent() && feet.isEmpty()) {
      problems.add(
          "The script '%s' sends players to %s, where nobody can stand."
              .formatted(script, place.get()));
    }
    return feet;
  }

  private <T> Optional<T> found(Optional<T> target, ActionTarget actionTarget, String script) {
    if (target.isEmpty()) {
      problems.add(
          "The script '%s' aims at '%s', which this layout lacks."
              .formatted(script, actionTarget.marker().orElse("gate")));
    }
    return target;
  }
}
