package dev.sojourn.server.world;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.Location;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a safe spawn in an imported world: the nearest to the world's own spawn that has room for
 * the gateways.
 */
final class SpawnAreaFinder {
  /** Safe places to try before settling for the roomiest of them. */
  private static final int CANDIDATES = 64;

  private final RegionFolder land;
  private final SavedWorldBorder border;
  private final SafeSpotFinder finder;

  private SpawnAreaFinder(WorldFolder world) {
    this.land = world.mainDimension();
    this.border = world.border(land.environment());
    this.finder =
        new SafeSpotFinder(SpotSafetyRule.standard(), VerticalZone.defaultFor(land.environment()));
  }

  static SpawnArea in(WorldFolder world) {
    RegionFolder land = world.mainDimension();
    Optional<BlockPos> saved =
        world.spawn().filter(spawn -> land.environment() == WorldEnvironment.OVERWORLD);
    return new SpawnAreaFinder(world).near(saved, world.startChunk(land.environment()));
  }

  /**
   * Keeps as much of an earlier spawn area as is still safe, in a world that may have been trimmed
   * or played in.
   */
  static SpawnArea revalidate(SpawnArea earlier, WorldFolder world) {
    SpawnAreaFinder search = new SpawnAreaFinder(world);
    if (!search.isSafe(earlier.spawn())) {
      return in(world);
    }
    if (!earlier.pads().stream().allMatch(search::isSafe)) {
      return search.spawnAreaAt(earlier.spawn().block());
    }
    SpawnArea roomier =
        earlier.pads().size() < GatewayPadFinder.PADS
            ? search.spawnAreaAt(earlier.spawn().block())
            : earlier;
    return roomier.pads().size() > earlier.pads().size() ? roomier : earlier;
  }

  private boolean isSafe(Location place) {
    BlockPos feet = place.block();
    return place.world().equals(land.environment().id())
        && feet(land.inspect(feet.chunk(), view -> finder.rule().judge(view, feet))).isPresent();
  }

  private SpawnArea near(Optional<BlockPos> saved, ChunkPos start) {
    Stream<BlockPos> spots =
        Stream.concat(
            saved.flatMap(this::spotInColumn).stream(),
            chunksOutwardFrom(start).flatMap(chunk -> spotIn(chunk).stream()));
    SpawnArea best = null;
    for (BlockPos spawn : spots.limit(CANDIDATES).toList()) {
      SpawnArea area = spawnAreaAt(spawn);
      if (area.pads().size() == GatewayPadFinder.PADS) {
        return area;
      }
      best = best == null || area.pads().size() > best.pads().size() ? area : best;
    }
    if (best == null) {
      throw new InputException(
          "The world at %s has no safe ground to spawn on%s. Explore some land in the game first."
              .formatted(
                  land.path(), border.equals(SavedWorldBorder.WIDEST) ? "" : " inside its border"));
    }
    return best;
  }

  private SpawnArea spawnAreaAt(BlockPos spawn) {
    String world = land.environment().id();
    List<BlockPos> pads = new GatewayPadFinder(land, border, finder).padsAround(spawn);
    float yaw =
        pads.stream()
            .findFirst()
            .map(pad -> Math.toDegrees(Math.atan2(spawn.x() - pad.x(), pad.z() - spawn.z())))
            .orElse(0.0)
            .floatValue();
    return new SpawnArea(
        Location.standingIn(world, spawn).facing(yaw, 0),
        pads.stream().map(pad -> Location.standingIn(world, pad)).toList());
  }

  /** Lazily, a file at a time, so that a huge world costs no more than a small one. */
  private Stream<ChunkPos> chunksOutwardFrom(ChunkPos centre) {
    Comparator<ChunkPos> nearest =
        Comparator.comparingDouble(
            chunk -> Math.hypot(chunk.x() - centre.x(), chunk.z() - centre.z()));
    RegionPos middle = RegionPos.containing(centre);
    Stream<ChunkPos> everywhere =
        land.regions().stream()
            .sorted(
                Comparator.comparingDouble(
                    region -> Math.hypot(region.x() - middle.x(), region.z() - middle.z())))
            .flatMap(region -> land.storedChunks(region).stream().sorted(nearest));
    return Stream.concat(centre.around(8).stream().sorted(nearest), everywhere)
        .filter(border::reaches)
        .distinct();
  }

  private Optional<BlockPos> spotInColumn(BlockPos column) {
    return feet(
        land.inspect(column.chunk(), view -> finder.inColumn(view, column.x(), column.z())));
  }

  private Optional<BlockPos> spotIn(ChunkPos chunk) {
    int middleColumn = 8 * 16 + 8;
    return feet(
        land.inspect(
            chunk,
            view -> finder.inChunk(view, middleColumn, spot -> border.contains(spot.feet()))));
  }

  private Optional<BlockPos> feet(ChunkReadResult<SafetyResult> outcome) {
    return outcome instanceof ChunkReadResult.Finished<SafetyResult>(SafetyResult.Safe safe)
        ? Optional.of(safe.feet()).filter(border::contains)
        : Optional.empty();
  }
}
