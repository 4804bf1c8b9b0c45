package dev.sojourn.authoring.simulate;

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
  private final LayoutCollisionMap map;
  private final ReachabilitySearch search;
  private final PlaythroughTaskQueue tasks;

  /** The tasks that end in a teleport. They are done last. */
  private final PlaythroughTaskQueue teleportTasks;

  private final SimulatedRun run;
  private final PlaythroughScriptRunner scripts;
  private boolean started;

  LayoutPlaythrough(DungeonDefinition dungeon, DungeonLayout layout, LayoutCollisionMap map) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.map = map;
    this.search = new ReachabilitySearch(map, layout.arrival().feet());
    this.tasks = new PlaythroughTaskQueue(search);
    this.teleportTasks = new PlaythroughTaskQueue(search);
    this.run = new SimulatedRun(dungeon, layout, map, search, tasks);
    this.scripts = run.scripts();
  }

  /** Plays the layout and returns what is wrong with it. Call it only once. */
  List<String> faults() {
    BlockPos arrival = layout.arrival().feet();
    if (!search.hasFooting()
        || run.shutGates().anyMatch(g -> g.cells().contains(arrival.below()))) {
      return List.of("The entry at " + arrival + " is not safe: it has no lasting floor.");
    }
    UnreachedMarkers unreached = new UnreachedMarkers(layout, map);
    dungeon
        .scripts()
        .values()
        .forEach(script -> scripts.whenUnlocked(script, () -> schedule(script)));
    started = true;
    do {
      unreached.update(search);
    } while (tasks.runNext() || teleportTasks.runNext());

    List<String> faults = new ArrayList<>(unreached.faults().toList());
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
      case ScriptTrigger.RunStarted() -> scripts.play(script, arrival);
      case ScriptTrigger.PlayerEntered() -> {
        // A script that was locked at the start has missed the only player's arrival.
        if (!started) {
          scripts.play(script, arrival);
        }
      }
      case ScriptTrigger.Tick() -> scripts.play(script, arrival);
      case ScriptTrigger.AreaEntered() ->
          layout.triggerMarkers().stream()
              .filter(marker -> marker.options().script().equals(script.id()))
              .forEach(
                  marker -> addTask(WalkGoal.insideTrigger(marker, map), script, marker.pos()));
      case ScriptTrigger.Interacted() ->
          InteractiveBlock.interactBlocks(layout)
              .filter(lever -> lever.script(dungeon).equals(script.id()))
              .forEach(lever -> addTask(WalkGoal.touching(lever.pos(), map), script, lever.pos()));
      case ScriptTrigger.HazardCleared cleared -> {} // Winning the fight fires it.
      case ScriptTrigger.Signalled signalled -> {} // Raising the signal fires it.
      case ScriptTrigger.PlayerDied() -> {} // No run should need a death.
    }
  }

  private void addTask(WalkGoal goal, DungeonScript script, BlockPos firedAt) {
    boolean teleports = script.actions().stream().anyMatch(TeleportAction.class::isInstance);
    (teleports ? teleportTasks : tasks).add(goal, () -> scripts.play(script, firedAt));
  }
}
