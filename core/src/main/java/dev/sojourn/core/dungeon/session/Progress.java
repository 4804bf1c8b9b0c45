package dev.sojourn.core.dungeon.session;

import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a run's scripts have done. Its mobs, open gates and portals are projections of this.
 *
 * @param scripts by script id
 * @param hazards by the firing that spawned each
 * @param gates the game tick at which each was unlocked, by {@link #gateKey}
 * @param portals where the return portals stand
 */
public record Progress(
    Map<String, Firing> scripts,
    Map<String, Hazard> hazards,
    Map<String, Long> gates,
    List<BlockPos> portals) {

  public static final Progress NONE = new Progress(Map.of(), Map.of(), Map.of(), List.of());

  public Progress {
    scripts = Map.copyOf(scripts);
    hazards = Map.copyOf(hazards);
    gates = Map.copyOf(gates);
    portals = List.copyOf(portals);
  }

  public Optional<Firing> firing(String script) {
    return Optional.ofNullable(scripts.get(script));
  }

  public Progress fired(String script, Firing firing) {
    return new Progress(Copies.with(scripts, script, firing), hazards, gates, portals);
  }

  public Progress withHazard(String id, Hazard hazard) {
    return new Progress(scripts, Copies.with(hazards, id, hazard), gates, portals);
  }

  public Progress withoutHazard(String id) {
    return new Progress(scripts, Copies.without(hazards, id), gates, portals);
  }

  /** When the gate of that marker was unlocked, if it has been. */
  public Optional<Long> unlockedAt(BlockPos gate) {
    return Optional.ofNullable(gates.get(gateKey(gate)));
  }

  /** Unlocks a gate, unless it is open or opening. */
  public Progress unlocking(BlockPos gate, long now) {
    long since = unlockedAt(gate).orElse(now);
    return new Progress(scripts, hazards, Copies.with(gates, gateKey(gate), since), portals);
  }

  public Progress withPortal(BlockPos feet) {
    List<BlockPos> all = Stream.concat(portals.stream(), Stream.of(feet)).distinct().toList();
    return new Progress(scripts, hazards, gates, all);
  }

  private static String gateKey(BlockPos marker) {
    return marker.x() + "," + marker.y() + "," + marker.z();
  }
}
