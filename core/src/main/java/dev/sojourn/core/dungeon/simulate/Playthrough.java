package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.CheckpointOptions;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.Replay;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.script.Fixture;
import dev.sojourn.core.dungeon.script.Foothold;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.Marker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One layout's scripts, as they run for a player who goes everywhere and wins every fight. */
final class Playthrough {
  private static final Set<String> BARE_KINDS = Set.of(Aim.ENTRY, CheckpointOptions.KIND);

  private static final Set<Trigger> AT_WILL =
      Set.of(new Trigger.Tick(), new Trigger.AreaEntered(), new Trigger.Interacted());

  private record Fight(String script, Optional<String> name, BlockPos anchor) {}

  private record Firing(String script, Optional<BlockPos> cue) {}

  private final Definition dungeon;
  private final Blueprint layout;
  private final Terrain terrain;
  private final SafetyRule rule;
  private final Walk walk;
  private final Errands errands;

  /** The errands that end in a teleport, which a careful player leaves for last. */
  private final Errands departures;

  private final Map<String, Integer> signals = new HashMap<>();
  private final Set<Firing> fired = new HashSet<>();
  private final List<Fight> fights = new ArrayList<>();
  private final Set<Gate> shut;

  /** What went amiss on the way, which matters only if the run is not completed. */
  private final Set<String> mishaps = new LinkedHashSet<>();

  private boolean completed;

  Playthrough(Definition dungeon, Blueprint layout, Terrain terrain, SafetyRule rule) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.terrain = terrain;
    this.rule = rule;
    this.walk = new Walk(terrain, layout.arrival().feet());
    this.errands = new Errands(walk);
    this.departures = new Errands(walk);
    this.shut = new LinkedHashSet<>(layout.gates());
  }

  /** Plays it, once, and returns what is wrong with it. */
  List<String> faults() {
    BlockPos arrival = layout.arrival().feet();
    if (!walk.hasFooting() || shut.stream().anyMatch(g -> g.cells().contains(arrival.below()))) {
      return List.of("The entry at " + arrival + " is not safe: it has no lasting floor.");
    }
    Map<Marker, Goal> unvisited = markers();
    dungeon.scripts().values().forEach(this::await);
    do {
      unvisited.values().removeIf(goal -> walk.to(goal).isPresent());
    } while (errands.runNext() || departures.runNext());

    List<String> faults = new ArrayList<>();
    unvisited
        .keySet()
        .forEach(marker -> faults.add("Nobody can walk to " + describe(marker) + "."));
    for (Fight fight : fights) {
      faults.add(
          "Nobody can walk to the fight of the script '%s', at %s."
              .formatted(fight.script(), fight.anchor()));
    }
    if (!completed) {
      faults.add("No script completes the run.");
      faults.addAll(mishaps);
    }
    if (!faults.isEmpty()) {
      shut.forEach(gate -> faults.add("No script opens " + describe(gate.marker()) + "."));
    }
    return faults;
  }

  private Map<Marker, Goal> markers() {
    Map<Marker, Goal> goals = new LinkedHashMap<>();
    for (Marker marker : layout.blocks().markers()) {
      if (marker.kind().equals(TriggerOptions.KIND)) {
        layout.tripwires().stream()
            .filter(wire -> wire.pos().equals(marker.pos()))
            .forEach(wire -> goals.put(marker, Goal.tripping(wire, terrain, rule)));
      } else if (isVisited(marker)) {
        goals.put(marker, Goal.touching(marker.pos(), terrain));
      }
    }
    return goals;
  }

  /** Any other bare word in a data block is left alone: packs use those for their own mods. */
  private static boolean isVisited(Marker marker) {
    boolean bare = marker.name().isEmpty() && marker.options().isEmpty();
    return bare ? BARE_KINDS.contains(marker.kind()) : !marker.kind().equals(GateOptions.KIND);
  }

  /** Arranges for a script to run when its trigger would fire. */
  private void await(Script script) {
    BlockPos arrival = layout.arrival().feet();
    switch (script.trigger()) {
      case Trigger.SessionStarted() -> play(script, arrival);
      case Trigger.PlayerEntered() -> play(script, arrival);
      case Trigger.Tick() -> play(script, arrival);
      case Trigger.AreaEntered() ->
          layout.tripwires().stream()
              .filter(wire -> wire.options().script().equals(script.id()))
              .forEach(wire -> seek(Goal.tripping(wire, terrain, rule), script, wire.pos()));
      case Trigger.Interacted() ->
          Fixture.switches(layout)
              .filter(lever -> lever.script(dungeon).equals(script.id()))
              .forEach(lever -> seek(Goal.touching(lever.pos(), terrain), script, lever.pos()));
      case Trigger.HazardCleared cleared -> {} // Winning the fight fires it.
      case Trigger.Signalled signalled -> {} // Raising the signal does.
      case Trigger.PlayerDied() -> {} // No run should need a death.
    }
  }

  private void seek(Goal goal, Script script, BlockPos cue) {
    boolean leaves = script.actions().stream().anyMatch(Action.Teleport.class::isInstance);
    (leaves ? departures : errands).add(goal, () -> play(script, cue));
  }

  /** A script that players can replay at will raises its signal as often as anything waits for. */
  private void raise(String signal, Script from, BlockPos cue) {
    boolean atWill =
        !(from.replay() instanceof Replay.OncePerSession) && AT_WILL.contains(from.trigger());
    int times = signals.merge(signal, atWill ? Trigger.Signalled.MAX_TIMES : 1, Integer::sum);
    dungeon.scripts().values().stream()
        .filter(
            script -> script.trigger() instanceof Trigger.Signalled on && on.hears(signal, times))
        .forEach(script -> play(script, cue));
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

  private void fire(Trigger trigger, BlockPos cue) {
    dungeon.scripts().values().stream()
        .filter(script -> script.trigger().equals(trigger))
        .forEach(script -> play(script, cue));
  }

  /** A script that may be replayed runs once from each place, since again would do no more. */
  private void play(Script script, BlockPos cue) {
    boolean once = script.replay() instanceof Replay.OncePerSession;
    if (fired.add(new Firing(script.id(), once ? Optional.empty() : Optional.of(cue)))) {
      script.actions().forEach(action -> perform(action, script, cue));
    }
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
      case Action.Complete(int delayTicks) -> complete(delayTicks);
      case Action.Signal(String name) -> raise(name, owner, cue);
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
      fire(new Trigger.HazardCleared(fight.name()), fight.anchor());
    }
    if (wasLast) {
      fire(new Trigger.HazardCleared(Optional.empty()), fight.anchor());
    }
  }

  private void complete(int delayTicks) {
    if (dungeon.timeLimit().filter(limit -> limit <= delayTicks).isPresent()) {
      mishaps.add("The extraction takes longer than the time limit.");
    } else {
      completed = true;
    }
  }

  private <T> Optional<T> found(Optional<T> target, Aim aim, String script) {
    if (target.isEmpty()) {
      mishaps.add(
          "The script '%s' aims at '%s', which this layout lacks."
              .formatted(script, aim.marker().orElse("gate")));
    }
    return target;
  }

  private static String describe(Marker marker) {
    String name = marker.option("script").orElse(marker.name());
    return "the %s%s in %s, at %s"
        .formatted(
            marker.kind(),
            name.isEmpty() ? "" : " '" + name + "'",
            marker.piece().template(),
            marker.pos());
  }
}
