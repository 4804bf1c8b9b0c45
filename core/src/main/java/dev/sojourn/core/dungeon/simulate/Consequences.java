package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.script.Foothold;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies scripts' actions to a simulated run: its fights, its gates and its completion. */
final class Consequences {
  private record Fight(String script, Optional<String> name, BlockPos anchor) {}

  private final Blueprint layout;
  private final Terrain terrain;
  private final SafetyRule rule;
  private final Walk walk;
  private final Errands errands;
  private final Playbook playbook;
  private final List<Fight> fights = new ArrayList<>();
  private final Set<Gate> shut;

  /** Problems met on the way. They are reported only if the run is not completed. */
  private final Set<String> mishaps = new LinkedHashSet<>();

  private boolean completed;

  Consequences(
      Definition dungeon,
      Blueprint layout,
      Terrain terrain,
      SafetyRule rule,
      Walk walk,
      Errands errands) {

    this.layout = layout;
    this.terrain = terrain;
    this.rule = rule;
    this.walk = walk;
    this.errands = errands;
    this.shut = new LinkedHashSet<>(layout.gates());
    this.playbook =
        new Playbook(
            dungeon,
            (script, cue) -> script.actions().forEach(action -> perform(action, script, cue)));
  }

  void play(Script script, BlockPos cue) {
    playbook.play(script, cue);
  }

  void whenUnlocked(Script script, Runnable then) {
    playbook.whenUnlocked(script, then);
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
      faults.addAll(mishaps);
      playbook.stillLocked().forEach(faults::add);
    }
    return faults;
  }

  Stream<Gate> shutGates() {
    return shut.stream();
  }

  private void perform(Action action, Script owner, BlockPos cue) {
    String script = owner.id();
    switch (action) {
      case Action.SpawnHazard spawn ->
          found(layout.place(spawn.aim(), cue), spawn.aim(), script)
              .ifPresent(anchor -> begin(new Fight(script, spawn.name(), anchor)));
      case Action.UnlockGate(Aim aim) ->
          found(layout.gate(aim, cue), aim, script)
              .filter(shut::remove)
              .ifPresent(gate -> walk.open(gate.cells()));
      case Action.Complete complete -> completed = true;
      case Action.Signal(String name) -> playbook.raise(name, owner, cue);
      case Action.Teleport teleport ->
          foothold(teleport.aim(), script, cue).ifPresent(walk::jumpTo);
      // These change neither where a player can go nor what runs next.
      case Action.SpawnReturnPortal portal -> {}
      case Action.OfferPowerup offer -> {}
      case Action.Tell tell -> {}
      case Action.Pay pay -> {}
      case Action.Checkpoint checkpoint -> {}
      case Action.Affect affect -> {}
      case Action.PlaySound sound -> {}
      case Action.ShowTitle title -> {}
    }
  }

  private void begin(Fight fight) {
    fights.add(fight);
    errands.addUrgent(Goal.touching(fight.anchor(), terrain), () -> win(fight));
  }

  private void win(Fight fight) {
    fights.remove(fight);
    boolean wasLast = fights.isEmpty();
    if (fight.name().isPresent()) {
      playbook.fire(new Trigger.HazardCleared(fight.name()), fight.anchor());
    }
    if (wasLast) {
      playbook.fire(new Trigger.HazardCleared(Optional.empty()), fight.anchor());
    }
  }

  private Optional<BlockPos> foothold(Aim aim, String script, BlockPos cue) {
    Optional<BlockPos> place = found(layout.place(aim, cue), aim, script);
    Optional<BlockPos> feet = place.flatMap(pos -> Foothold.near(pos, layout, rule));
    if (place.isPresent() && feet.isEmpty()) {
      mishaps.add(
          "The script '%s' sends players to %s, where nobody can stand."
              .formatted(script, place.get()));
    }
    return feet;
  }

  private <T> Optional<T> found(Optional<T> target, Aim aim, String script) {
    if (target.isEmpty()) {
      mishaps.add(
          "The script '%s' aims at '%s', which this layout lacks."
              .formatted(script, aim.marker().orElse("gate")));
    }
    return target;
  }
}
