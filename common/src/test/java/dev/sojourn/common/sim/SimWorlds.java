package dev.sojourn.common.sim;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import dev.sojourn.platform.Worlds;
import dev.sojourn.platform.game.TemporaryBlocks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The worlds that a test asked for, then the void world. It also places their temporary blocks. */
public final class SimWorlds implements Worlds, TemporaryBlocks {
  private final Map<String, SimWorld> worlds = new LinkedHashMap<>();
  private final SimScheduler scheduler;

  SimWorlds(List<SimWorldSpec> specs, SimScheduler scheduler, EventBus events) {
    this.scheduler = scheduler;
    specs.forEach(spec -> worlds.put(spec.id(), new SimWorld(spec, scheduler, events)));
    worlds.put(VOID_WORLD, new SimWorld(SimWorldSpec.ofVoid(), scheduler, events));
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
  public ResourceHandle setBlock(String world, BlockPos pos, BlockState state) {
    scheduler.requireMainThread("Scenery.change");
    return get(world).overlay().setTemporaryBlock(pos, state);
  }

  @Override
  public ResourceHandle placeStructure(String id, BlockBox bounds, Consumer<ChunkContent> painter) {
    scheduler.requireMainThread("Scenery.raise");
    SimWorld world = get(id);
    ResourceHandle building = world.overlay().placeStructure(bounds, painter);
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
