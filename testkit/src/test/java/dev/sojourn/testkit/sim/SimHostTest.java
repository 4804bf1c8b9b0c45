package dev.sojourn.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.contract.PlatformContract;
import dev.sojourn.testkit.contract.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the platform contract with tickets counted on top of a host's single ticket per chunk. */
@ParameterizedClass
@EnumSource(SimHost.Kind.class)
class SimHostTest extends PlatformContract {
  private final SimHost host;
  private final Rig rig;

  SimHostTest(SimHost.Kind kind) {
    host =
        new SimHost(
            kind, List.of(WorldSpec.generated(Environment.OVERWORLD, terrain())), new SimClock());
    rig = new HostRig(host, new SimRig(host.platform()));
  }

  @Override
  protected Rig rig() {
    return rig;
  }

  @Test
  void aChunkThatIsLetGoAndWantedAgainInOneTickStaysPinned() {
    SimHostWorld world = host.world("overworld");
    ChunkPos chunk = new ChunkPos(100, 100);
    List<World.Load> loads = new ArrayList<>();
    var first = world.hold(chunk, loads::add);
    rig.tickUntil(() -> loads.size() == 1);

    first.close();
    world.hold(chunk, loads::add);
    host.platform().tick(10);

    assertThat(loads).containsExactly(World.Load.LOADED, World.Load.LOADED);
    assertThat(world.pinned()).containsExactly(chunk);
    assertThat(host.platform().worlds().main().loads()).isOne();
  }

  @Test
  void aWorldThatIsUnloadedLosesItsPinsAtOnceAndFailsEveryLoad() {
    SimHostWorld world = host.world("overworld");
    List<World.Load> loads = new ArrayList<>();
    world.hold(new ChunkPos(100, 100), loads::add);
    rig.tickUntil(() -> loads.size() == 1);
    world.hold(new ChunkPos(200, 200), loads::add);
    host.platform().scheduler().global().execute(() -> host.unload("overworld"));

    rig.tick();
    assertThat(world.pinned()).isEmpty();
    world.hold(new ChunkPos(300, 300), loads::add);
    host.platform().tick(10);

    assertThat(loads).containsExactly(World.Load.LOADED, World.Load.FAILED, World.Load.FAILED);
    assertThat(world.pinned()).isEmpty();
  }

  private record HostRig(Worlds worlds, SimRig sim) implements Rig {
    @Override
    public Scheduler scheduler() {
      return sim.scheduler();
    }

    @Override
    public Events events() {
      return sim.events();
    }

    @Override
    public Players players() {
      return sim.players();
    }

    @Override
    public Menus menus() {
      return sim.menus();
    }

    @Override
    public Player join(String name) {
      return sim.join(name);
    }

    @Override
    public void quit(Player player) {
      sim.quit(player);
    }

    @Override
    public void click(Player player, int slot) {
      sim.click(player, slot);
    }

    @Override
    public void dismiss(Player player) {
      sim.dismiss(player);
    }

    @Override
    public void tick() {
      sim.tick();
    }

    @Override
    public void tickUntil(BooleanSupplier condition) {
      sim.tickUntil(condition);
    }
  }
}
