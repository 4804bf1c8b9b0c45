package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A run's checkpoints and pending teleports.
 *
 * @param checkpoints those that have been activated; dead members respawn at the last
 * @param summons the teleports that are still to be made, since a member may be dead or offline
 */
public record Waypoints(List<BlockPos> checkpoints, Map<UUID, BlockPos> summons) {
  static final Waypoints NONE = new Waypoints(List.of(), Map.of());

  public Waypoints {
    checkpoints = List.copyOf(checkpoints);
    summons = Map.copyOf(summons);
  }

  public Optional<BlockPos> checkpoint() {
    return checkpoints.reversed().stream().findFirst();
  }

  public Waypoints withCheckpoint(BlockPos feet) {
    Stream<BlockPos> earlier = checkpoints.stream().filter(other -> !other.equals(feet));
    return new Waypoints(Stream.concat(earlier, Stream.of(feet)).toList(), summons);
  }

  public Optional<Location> destination(UUID player) {
    return Optional.ofNullable(summons.get(player)).map(feet -> Feet.on(Scenery.VOID_WORLD, feet));
  }

  public Waypoints summoning(UUID player, BlockPos feet) {
    return new Waypoints(checkpoints, Copies.with(summons, player, feet));
  }

  public Waypoints withoutSummons(UUID player) {
    return new Waypoints(checkpoints, Copies.without(summons, player));
  }
}
