package dev.sojourn.server.world;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.server.terrain.Generator;
import dev.sojourn.server.terrain.hub.Hub;
import java.util.Optional;

/** The terrain of a server. */
public sealed interface Land {
  Home home();

  /** Opens each dimension, the one with the spawn first, and then the void world. */
  default void open(MinestomWorlds worlds) {
    switch (this) {
      case Generated(Generator generator) ->
          worlds.open(
              Environment.OVERWORLD.id(), Environment.OVERWORLD, generator, Optional.empty(), true);
      case Imported(WorldFolder folder, Home _) -> {
        RegionFolder main = folder.mainDimension();
        open(worlds, main);
        folder.dimensions().values().stream()
            .filter(other -> !other.equals(main))
            .forEach(other -> open(worlds, other));
      }
    }
    worlds.openVoid(Scenery.VOID_WORLD);
  }

  private static void open(MinestomWorlds worlds, RegionFolder regions) {
    Environment environment = regions.environment();
    worlds.open(environment.id(), environment, regions, Optional.of(regions.path()), false);
  }

  /** The default world. */
  record Generated(Generator generator) implements Land {
    @Override
    public Home home() {
      Hub hub = generator.hub();
      String world = Environment.OVERWORLD.id();
      return new Home(
          Location.standingIn(world, hub.spawn()).facing(hub.yaw(), 0),
          hub.gateways().stream().map(pad -> Location.standingIn(world, pad)).toList());
    }
  }

  /** An owner's world, which is only ever read. */
  record Imported(WorldFolder folder, Home home) implements Land {}
}
