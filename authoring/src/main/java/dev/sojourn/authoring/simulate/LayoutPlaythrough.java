package dev.sojourn.authoring.simulate;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.action.TeleportAction;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.script.InteractiveBlock;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.List;

/** Simulates one layout with a player who goes everywhere and wins every fight. */
final class LayoutPlaythrough {
  private final DungeonDefinition dungeon;
  private final DungeonLayout layout;
  private final LayoutCollisionMap layoutCollisionMap;
  private final SpotSafetyRule rule;
  private final ReachabilitySearch reachabilitySearch;
  private final PlaythroughTaskQueue tasks;

  /** The tasks that end in a teleport. They are done last. */
  private final PlaythroughTaskQueue teleportTasks;

  private final SimulatedRun run;
  private boolean started;

  LayoutPlaythrough(
      DungeonDefinition dungeon,
      DungeonLayout layout,
      LayoutCollisionMap layoutCollisionMap,
      SpotSafetyRule rule) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.layoutCollisionMap = layoutCollisionMap;
    this.rule = rule;
    this.reachabilitySearch = new ReachabilitySearch(layoutCollisionMap, layout.arrival().feet());
    this.tasks = new PlaythroughTaskQueue(reachabilitySearch);
    this.teleportTasks = new PlaythroughTaskQueue(reachabilitySearch);
    this.run = new SimulatedRun(dungeon, layout, layoutCollisionMap, reachabilitySearch, tasks);
  }

  /** Plays the layout and returns what is wrong with it. Call it only once. */
  List<String> faults() {
    BlockPos arrival = layout.arrival().feet();
    if (!reachabilitySearch.hasFooting()
        || run.shutGates().anyMatch(g -> g.cells().contains(arrival.below()))) {
      return List.of("The entry at " + arrival + " is not safe: it has no lasting floor.");
    }
    UnreachedMarkers unreachedMarkers = new UnreachedMarkers(layout, layoutCollisionMap, rule);
    dungeon.scripts().values().forEach(script -> run.whenUnlocked(script, () -> schedule(script)));
    started = true;
    do {
      unreachedMarkers.update(reachabilitySearch);
    } while (tasks.runNext() || teleportTasks.runNext());

    List<String> faults = new ArrayList<>(unreachedMarkers.faults().toList());
    faults.addAll(run.faults());
    if (!faults.isEmpty()) {
      run.shutGates()
          .forEach(gate ->
              faults.add("No script opens " + UnreachedMarkers.describe(gate.marker()) + "."));
    }
    return faults;
  }

  /** Arranges for a script to run when its trigger would fire. */
  private void schedule(DungeonScript script) {
    BlockPos arrival = layout.arrival().feet();
    switch (script.trigger()) {
      case ScriptTrigger.RunStarted() -> run.play(script, arrival);
      case ScriptTrigger.PlayerEntered() -> {
        // A script that was locked at the start has missed the only player's arrival.
        if (!started) {
          run.play(script, arrival);
        }
      }
      case ScriptTrigger.Tick() -> run.play(script, arrival);
      case ScriptTrigger.AreaEntered() ->
          layout.triggerMarkers().stream()
              .filter(marker -> marker.options().script().equals(script.id()))
              .forEach(marker ->
                  addTask(
                      WalkGoal.insideTrigger(marker, layoutCollisionMap, rule),
                      script,
                      marker.pos()));
      case ScriptTrigger.Interacted() ->
          InteractiveBlock.interactBlocks(layout)
              .filter(lever -> lever.script(dungeon).equals(script.id()))
              .forEach(lever ->
                  addTask(WalkGoal.touching(lever.pos(), layoutCollisionMap), script, lever.pos()));
      case ScriptTrigger.HazardCleared cleared -> {} // Winning the fight fires it.
      case ScriptTrigger.Signalled signalled -> {} // Raising the signal fires it.
      case ScriptTrigger.PlayerDied() -> {} // No run should need a death.
    }
  }

  private void addTask(WalkGoal goal, DungeonScript script, BlockPos firedAt) {
    boolean teleports = script.actions().stream().anyMatch(TeleportAction.class::isInstance);
    (teleports ? teleportTasks : tasks).add(goal, () -> run.play(script, firedAt));
  }
}
