package dev.sojourn.bench.dungeon;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.chunk.BlockCatalog;
import dev.sojourn.minestom.chunk.Warnings;
import dev.sojourn.minestom.game.Moves;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;

/**
 * The baseline: plain Minestom, which on the tick plans a layout, loads its chunks and a ring
 * around them, sets every block and moves the player.
 */
final class AtOnce implements Host {
  private final Definition dungeon;
  private final Architect architect = new Architect(SafetyRule.standard());
  private final BlockCatalog blocks = new BlockCatalog(new Warnings(_ -> {}));
  private final SplittableRandom seeds = new SplittableRandom();
  private final Instance home;
  private volatile boolean lit;
  private final RegistryKey<DimensionType> dimension;

  AtOnce(Definition dungeon, int viewDistance) {
    System.setProperty("minestom.shutdown-on-signal", "false");
    this.dungeon = dungeon;
    MinecraftServer server = MinecraftServer.init();
    dimension =
        MinecraftServer.getDimensionTypeRegistry()
            .register("bench:dungeon", DimensionType.builder().build());
    home = MinecraftServer.getInstanceManager().createInstanceContainer();
    home.viewDistance(viewDistance);
    MinecraftServer.getGlobalEventHandler()
        .addListener(AsyncPlayerConfigurationEvent.class, login -> login.setSpawningInstance(home));
    server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  /** Makes later dungeons use Minestom's own lighting engine. */
  void lightUp() {
    lit = true;
  }

  @Override
  public void enter(Visitor visitor) {
    MinecraftServer.getSchedulerManager().scheduleNextTick(() -> place(visitor));
  }

  @Override
  public void leave(Visitor visitor) {
    Instance run = visitor.player().getInstance();
    visitor.player().setInstance(home, Pos.ZERO).join();
    MinecraftServer.getInstanceManager().unregisterInstance(run);
  }

  @Override
  public void close() {
    MinecraftServer.stopCleanly();
  }

  private void place(Visitor visitor) {
    BlockPos origin = new BlockPos(0, dungeon.layout().grid().baseY(), 0);
    Blueprint layout =
        ((Draft.Drawn) architect.draft(dungeon, seeds.nextLong(), origin)).blueprint();
    Instance world = MinecraftServer.getInstanceManager().createInstanceContainer(dimension);
    world.setChunkSupplier(lit ? LightingChunk::new : DynamicChunk::new);
    world.viewDistance(home.viewDistance());
    List<ChunkPos> chunks = layout.layout().chunks();
    chunks.stream()
        .flatMap(pos -> pos.around(1).stream())
        .distinct()
        .map(pos -> world.loadChunk(pos.x(), pos.z()))
        .toList()
        .forEach(CompletableFuture::join);
    for (ChunkPos pos : chunks) {
      layout
          .blocks()
          .paint(
              pos,
              (x, y, z, state, data) ->
                  world.setBlock(x, y, z, blocks.block(state).withNbt(data), false));
    }
    BlockPos feet = layout.arrival().feet();
    Moves.place(visitor.player(), world, new Pos(feet.x() + 0.5, feet.y(), feet.z() + 0.5));
  }
}
