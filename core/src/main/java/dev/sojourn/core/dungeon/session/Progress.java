package dev.sojourn.core.dungeon.session;

import dev.sojourn.formats.block.BlockPos;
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
public record Progress(
    Map<String, Firing> scripts,
    Map<String, Hazard> hazards,
    Map<String, Long> gates,
    List<BlockPos> portals,
    Map<String, Integer> signals,
    Waypoints waypoints) {

  public static final Progress NONE =
      new Progress(Map.of(), Map.of(), Map.of(), List.of(), Map.of(), Waypoints.NONE);

  public Progress {
    scripts = Map.copyOf(scripts);
    hazards = Map.copyOf(hazards);
    gates = Map.copyOf(gates);
    portals = List.copyOf(portals);
    signals = Map.copyOf(signals);
  }

  public Optional<Firing> firing(String script) {
    return Optional.ofNullable(scripts.get(script));
  }

  public Progress fired(String script, Firing firing) {
    return new Progress(
        Copies.with(scripts, script, firing), hazards, gates, portals, signals, waypoints);
  }

  public Progress withHazard(String id, Hazard hazard) {
    return new Progress(
        scripts, Copies.with(hazards, id, hazard), gates, portals, signals, waypoints);
  }

  public Progress withoutHazard(String id) {
    return new Progress(scripts, Copies.without(hazards, id), gates, portals, signals, waypoints);
  }

  /** When the gate of that marker was unlocked, if it has been. */
  public Optional<Long> unlockedAt(BlockPos gate) {
    return Optional.ofNullable(gates.get(gateKey(gate)));
  }

  /** Unlocks a gate, unless it is open or opening. */
  public Progress unlocking(BlockPos gate, long now) {
    long since = unlockedAt(gate).orElse(now);
    return new Progress(
        scripts, hazards, Copies.with(gates, gateKey(gate), since), portals, signals, waypoints);
  }

  public Progress withPortal(BlockPos feet) {
    List<BlockPos> all = Stream.concat(portals.stream(), Stream.of(feet)).distinct().toList();
    return new Progress(scripts, hazards, gates, all, signals, waypoints);
  }

  public int timesRaised(String signal) {
    return signals.getOrDefault(signal, 0);
  }

  public Progress raising(String signal) {
    Map<String, Integer> counted = Copies.with(signals, signal, timesRaised(signal) + 1);
    return new Progress(scripts, hazards, gates, portals, counted, waypoints);
  }

  public Progress routed(UnaryOperator<Waypoints> step) {
    return new Progress(scripts, hazards, gates, portals, signals, step.apply(waypoints));
  }

  private static String gateKey(BlockPos marker) {
    return marker.x() + "," + marker.y() + "," + marker.z();
  }
}
