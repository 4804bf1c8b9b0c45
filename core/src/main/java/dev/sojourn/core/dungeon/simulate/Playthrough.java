package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.script.Fixture;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.List;

/** Simulates one layout with a player who goes everywhere and wins every fight. */
final class Playthrough {
  private final Definition dungeon;
  private final Blueprint layout;
  private final Terrain terrain;
  private final SafetyRule rule;
  private final Walk walk;
  private final Errands errands;

  /** The tasks that end in a teleport. They are done last. */
  private final Errands departures;

  private final Consequences run;
  private boolean started;

  Playthrough(Definition dungeon, Blueprint layout, Terrain terrain, SafetyRule rule) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.terrain = terrain;
    this.rule = rule;
    this.walk = new Walk(terrain, layout.arrival().feet());
    this.errands = new Errands(walk);
    this.departures = new Errands(walk);
    this.run = new Consequences(dungeon, layout, terrain, rule, walk, errands);
  }

  /** Plays the layout and returns what is wrong with it. Call it only once. */
  List<String> faults() {
    BlockPos arrival = layout.arrival().feet();
    if (!walk.hasFooting() || run.shutGates().anyMatch(g -> g.cells().contains(arrival.below()))) {
      return List.of("The entry at " + arrival + " is not safe: it has no lasting floor.");
    }
    Itinerary itinerary = new Itinerary(layout, terrain, rule);
    dungeon.scripts().values().forEach(script -> run.whenUnlocked(script, () -> await(script)));
    started = true;
    do {
      itinerary.update(walk);
    } while (errands.runNext() || departures.runNext());

    List<String> faults = new ArrayList<>(itinerary.faults().toList());
    faults.addAll(run.faults());
    if (!faults.isEmpty()) {
      run.shutGates()
          .forEach(
              gate -> faults.add("No script opens " + Itinerary.describe(gate.marker()) + "."));
    }
    return faults;
  }

  /** Arranges for a script to run when its trigger would fire. */
  private void await(Script script) {
    BlockPos arrival = layout.arrival().feet();
    switch (script.trigger()) {
      case Trigger.SessionStarted() -> run.play(script, arrival);
      case Trigger.PlayerEntered() -> {
        // A script that was locked at the start has missed the only player's arrival.
        if (!started) {
          run.play(script, arrival);
        }
      }
      case Trigger.Tick() -> run.play(script, arrival);
      case Trigger.AreaEntered() ->
          layout.tripwires().stream()
              .filter(wire -> wire.options().script().equals(script.id()))
              .forEach(wire -> seek(Goal.tripping(wire, terrain, rule), script, wire.pos()));
      case Trigger.Interacted() ->
          Fixture.switches(layout)
              .filter(lever -> lever.script(dungeon).equals(script.id()))
              .forEach(lever -> seek(Goal.touching(lever.pos(), terrain), script, lever.pos()));
      case Trigger.HazardCleared cleared -> {} // Winning the fight fires it.
      case Trigger.Signalled signalled -> {} // Raising the signal fires it.
      case Trigger.PlayerDied() -> {} // No run should need a death.
    }
  }

  private void seek(Goal goal, Script script, BlockPos cue) {
    boolean leaves = script.actions().stream().anyMatch(Action.Teleport.class::isInstance);
    (leaves ? departures : errands).add(goal, () -> run.play(script, cue));
  }
}
