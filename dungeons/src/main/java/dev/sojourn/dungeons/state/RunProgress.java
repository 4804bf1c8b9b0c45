package dev.sojourn.dungeons.state;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.MapCopies;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a run's scripts have done. Its mobs, open gates and portals are projections of this.
 *
 * @param scripts by script id
 * @param hazards by the firing that spawned each
 * @param gates the game tick at which each was unlocked, by {@link #gateKey}
 * @param portals where the return portals stand
 * @param signals how often each has been raised
 */
public record RunProgress(
    Map<String, ScriptFiringHistory> scripts,
    Map<String, ActiveHazard> hazards,
    Map<String, Long> gates,
    List<BlockPos> portals,
    Map<String, Integer> signals,
    RunWaypoints waypoints) {

  public static final RunProgress NONE =
      new RunProgress(Map.of(), Map.of(), Map.of(), List.of(), Map.of(), RunWaypoints.NONE);

  public RunProgress {
    scripts = Map.copyOf(scripts);
    hazards = Map.copyOf(hazards);
    gates = Map.copyOf(gates);
    portals = List.copyOf(portals);
    signals = Map.copyOf(signals);
  }

  public Optional<ScriptFiringHistory> firing(String script) {
    return Optional.ofNullable(scripts.get(script));
  }

  public RunProgress withFiring(String script, ScriptFiringHistory firing) {
    return new RunProgress(
        MapCopies.with(scripts, script, firing), hazards, gates, portals, signals, waypoints);
  }

  public RunProgress withHazard(String id, ActiveHazard hazard) {
    return new RunProgress(
        scripts, MapCopies.with(hazards, id, hazard), gates, portals, signals, waypoints);
  }

  public RunProgress withoutHazard(String id) {
    return new RunProgress(
        scripts, MapCopies.without(hazards, id), gates, portals, signals, waypoints);
  }

  /** When the gate of that marker was unlocked, if it has been. */
  public Optional<Long> unlockedAt(BlockPos gate) {
    return Optional.ofNullable(gates.get(gateKey(gate)));
  }

  /** Unlocks a gate, unless it is open or opening. */
  public RunProgress withGateUnlocked(BlockPos gate, long now) {
    long since = unlockedAt(gate).orElse(now);
    return new RunProgress(
        scripts, hazards, MapCopies.with(gates, gateKey(gate), since), portals, signals, waypoints);
  }

  public RunProgress withPortal(BlockPos feet) {
    List<BlockPos> all = Stream.concat(portals.stream(), Stream.of(feet)).distinct().toList();
    return new RunProgress(scripts, hazards, gates, all, signals, waypoints);
  }

  public int timesRaised(String signal) {
    return signals.getOrDefault(signal, 0);
  }

  public RunProgress withSignalRaised(String signal) {
    Map<String, Integer> counted = MapCopies.with(signals, signal, timesRaised(signal) + 1);
    return new RunProgress(scripts, hazards, gates, portals, counted, waypoints);
  }

  public RunProgress updateWaypoints(UnaryOperator<RunWaypoints> step) {
    return new RunProgress(scripts, hazards, gates, portals, signals, step.apply(waypoints));
  }

  private static String gateKey(BlockPos marker) {
    return marker.x() + "," + marker.y() + "," + marker.z();
  }
}
