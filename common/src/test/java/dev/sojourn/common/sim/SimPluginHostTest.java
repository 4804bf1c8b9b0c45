package dev.sojourn.common.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.contract.PlatformContract;
import dev.sojourn.common.contract.PlatformHarness;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World;
import dev.sojourn.platform.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the platform contract with tickets counted on top of a host's single ticket per chunk. */
@ParameterizedClass
@EnumSource(SimPluginHost.Kind.class)
class SimPluginHostTest extends PlatformContract {
  private final SimPluginHost host;
  private final PlatformHarness harness;

  SimPluginHostTest(SimPluginHost.Kind kind) {
    host =
        new SimPluginHost(
            kind,
            List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, terrain())),
            new SimClock());
    harness = new PluginHostHarness(host, new SimHarness(host.platform()));
  }

  @Override
  protected PlatformHarness harness() {
    return harness;
  }

  @Test
  void aChunkThatIsLetGoAndWantedAgainInOneTickStaysPinned() {
    SimPluginWorld world = host.world("overworld");
    ChunkPos chunk = new ChunkPos(100, 100);
    List<World.LoadResult> loads = new ArrayList<>();
    var first = world.addTicket(chunk, loads::add);
    harness.tickUntil(() -> loads.size() == 1);

    first.close();
    world.addTicket(chunk, loads::add);
    host.platform().tick(10);

    assertThat(loads).containsExactly(World.LoadResult.LOADED, World.LoadResult.LOADED);
    assertThat(world.pinned()).containsExactly(chunk);
    assertThat(host.platform().worlds().main().loads()).isOne();
  }

  @Test
  void aWorldThatIsUnloadedLosesItsPinsAtOnceAndFailsEveryLoad() {
    SimPluginWorld world = host.world("overworld");
    List<World.LoadResult> loads = new ArrayList<>();
    world.addTicket(new ChunkPos(100, 100), loads::add);
    harness.tickUntil(() -> loads.size() == 1);
    world.addTicket(new ChunkPos(200, 200), loads::add);
    host.platform().scheduler().global().execute(() -> host.unload("overworld"));

    harness.tick();
    assertThat(world.pinned()).isEmpty();
    world.addTicket(new ChunkPos(300, 300), loads::add);
    host.platform().tick(10);

    assertThat(loads)
        .containsExactly(World.LoadResult.LOADED, World.LoadResult.FAILED, World.LoadResult.FAILED);
    assertThat(world.pinned()).isEmpty();
  }

  private record PluginHostHarness(Worlds worlds, SimHarness sim) implements PlatformHarness {
    @Override
    public Scheduler scheduler() {
      return sim.scheduler();
    }

    @Override
    public EventBus events() {
      return sim.events();
    }

    @Override
    public Players players() {
      return sim.players();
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
