package dev.sojourn.server.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.anvil.ChunkSummary;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.WorldDatapacks;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.minestom.world.SavedDimension;
import dev.sojourn.platform.Location;
import dev.sojourn.server.terrain.DefaultWorldGenerator;
import dev.sojourn.server.terrain.hub.HubLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minestom.server.ServerProcess;

/** The terrain that a server plays on: generated, or imported from an owner's world. */
public sealed interface ServerTerrain {
  SpawnArea spawnArea();

  /** A text that changes whenever a place that was safe may have stopped being so. */
  String version();

  /**
   * Opens each dimension, the one with the spawn first, and then the void world. It reads the disk
   * and waits for the store, so it comes before the ticks begin.
   */
  void open(ServerProcess process, MinestomWorlds worlds, RecordRepository records);

  /**
   * The default world.
   *
   * @param version empty unless the server has had another world
   */
  record Generated(DefaultWorldGenerator generator, String version) implements ServerTerrain {
    @Override
    public SpawnArea spawnArea() {
      HubLayout hub = generator.hub();
      String world = WorldEnvironment.OVERWORLD.id();
      return new SpawnArea(
          Location.standingIn(world, hub.spawn()).facing(hub.yaw(), 0),
          hub.gateways().stream().map(pad -> Location.standingIn(world, pad)).toList());
    }

    @Override
    public void open(ServerProcess process, MinestomWorlds worlds, RecordRepository records) {
      WorldEnvironment overworld = WorldEnvironment.OVERWORLD;
      worlds.open(overworld.id(), overworld, generator, Optional.empty(), true);
      worlds.openVoid(MinestomInstances.WORLD);
    }
  }

  /** An owner's world, which is only ever read. */
  record Imported(WorldFolder folder, SpawnArea spawnArea) implements ServerTerrain {
    @Override
    public String version() {
      String files =
          dimensions()
              .map(regions ->
                  regions.path() + regions.version() + folder.border(regions.environment()))
              .collect(Collectors.joining());
      return UUID.nameUUIDFromBytes(files.getBytes(UTF_8)).toString();
    }

    @Override
    public void open(ServerProcess process, MinestomWorlds worlds, RecordRepository records) {
      WorldDatapacks packs = folder.readPacks();
      DatapackBiomes biomes = new DatapackBiomes(process.biome(), packs);
      RegionFileSummaryCache summaries = new RegionFileSummaryCache(records);
      List<SavedDimension> saved = new ArrayList<>();
      for (RegionFolder regions : dimensions().toList()) {
        WorldEnvironment environment = regions.environment();
        ChunkSummary chunks = summaries.of(regions);
        saved.add(
            new SavedDimension(
                regions,
                chunks.heightIn(environment, packs.height(environment)),
                biomes.unregistered(environment, chunks.biomes()),
                folder.border(environment)));
      }
      saved.forEach(worlds::open);
      worlds.openVoid(MinestomInstances.WORLD);
    }

    private Stream<RegionFolder> dimensions() {
      return Stream.concat(Stream.of(folder.mainDimension()), folder.dimensions().values().stream())
          .distinct();
    }
  }
}
