package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The worlds that a test asked for, then the void world. It also places their temporary blocks. */
public final class SimWorlds implements Worlds, Scenery {
  private final Map<String, SimWorld> worlds = new LinkedHashMap<>();
  private final SimScheduler scheduler;

  SimWorlds(List<WorldSpec> specs, SimScheduler scheduler, Events events) {
    this.scheduler = scheduler;
    specs.forEach(spec -> worlds.put(spec.id(), new SimWorld(spec, scheduler, events)));
    worlds.put(VOID_WORLD, new SimWorld(WorldSpec.ofVoid(), scheduler, events));
  }

  @Override
  public List<World> all() {
    return List.copyOf(worlds.values());
  }

  public SimWorld get(String id) {
    SimWorld world = worlds.get(id);
    if (world == null) {
      throw new IllegalArgumentException("There is no world " + id);
    }
    return world;
  }

  public SimWorld main() {
    return worlds.values().iterator().next();
  }

  @Override
  public Handle change(String world, BlockPos pos, BlockState state) {
    scheduler.requireSoleOwner("Scenery.change");
    return get(world).decor().change(pos, state);
  }

  @Override
  public Handle raise(String id, Box bounds, Consumer<ChunkContent> painter) {
    scheduler.requireSoleOwner("Scenery.raise");
    SimWorld world = get(id);
    Handle building = world.decor().raise(bounds, painter);
    world.repaint(bounds.chunks());
    return () -> {
      building.close();
      world.repaint(bounds.chunks());
    };
  }

  void tick() {
    worlds.values().forEach(SimWorld::tick);
  }
}
