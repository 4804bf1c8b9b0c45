package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World.LoadResult;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Worlds on a real Minestom process that the test ticks. */
@EnvTest
abstract class WorldTestBase {
  static final ChunkPos ORIGIN = new ChunkPos(0, 0);

  final EventBus events = new EventBus();
  Env env;
  MinestomScheduler scheduler;
  MinestomWorlds worlds;
  MinestomInstances instances;

  @BeforeEach
  void openWorlds(Env env) {
    this.env = env;
    scheduler = new MinestomScheduler(env.process());
    worlds = new MinestomWorlds(env.process(), scheduler, events);
    instances = new MinestomInstances(worlds);
  }

  @AfterEach
  void closeWorlds() {
    worlds.close();
    scheduler.close();
  }

  MinestomWorld open(ChunkSource source) {
    return worlds.open("overworld", WorldEnvironment.OVERWORLD, source, Optional.empty(), false);
  }

  /** Takes a ticket, and ticks until its chunk has loaded. */
  ResourceHandle load(MinestomWorld world, ChunkPos chunk) {
    CompletableFuture<LoadResult> outcome = new CompletableFuture<>();
    ResourceHandle ticket = world.addTicket(chunk, outcome::complete);
    assertThat(await(outcome)).isEqualTo(LoadResult.LOADED);
    return ticket;
  }

  <T> T await(CompletableFuture<T> future) {
    tickUntil(future::isDone);
    return future.join();
  }

  void tickUntil(BooleanSupplier condition) {
    assertThat(env.tickWhile(() -> !condition.getAsBoolean(), Duration.ofSeconds(60)))
        .as("the condition came to hold")
        .isTrue();
  }

  /** Long enough for whatever nothing holds to unload. */
  void waitForUnloads() {
    for (int tick = 0; tick < 100; tick++) {
      env.tick();
    }
  }

  static String blockAt(MinestomWorld world, BlockPos pos) {
    return world.chunk(pos.chunk()).orElseThrow().block(pos.x(), pos.y(), pos.z()).id();
  }

  static ChunkDataPacket packet(MinestomWorld world, ChunkPos chunk) {
    return (ChunkDataPacket)
        SendablePacket.extractServerPacket(
            ConnectionState.PLAY,
            world.instance().getChunk(chunk.x(), chunk.z()).getFullDataPacket());
  }

  static void put(ChunkContent chunk, int x, int y, int z, String block) {
    chunk.set(x, y, z, BlockState.parse(block), null);
  }
}
