package dev.sojourn.bench.rtp;

import dev.sojourn.bench.scan.HalfWaterWorld;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import dev.sojourn.platform.WorldBorderArea;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Counts the chunks of water that are loaded and looked at, and times what follows each load. */
record MeteredWorld(World world, RtpBenchMeter meter) implements World {
  @Override
  public ResourceHandle addTicket(ChunkPos chunk, Consumer<LoadResult> then) {
    return world.addTicket(chunk, load -> meter.inBackground(() -> then.accept(load)));
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    if (HalfWaterWorld.isWater(chunk)) {
      meter.judgedWater();
    }
    return world.chunk(chunk);
  }

  @Override
  public String id() {
    return world.id();
  }

  @Override
  public WorldEnvironment environment() {
    return world.environment();
  }

  @Override
  public WorldBorderArea border() {
    return world.border();
  }

  @Override
  public Optional<Path> regionFolder() {
    return world.regionFolder();
  }

  @Override
  public boolean generates() {
    return world.generates();
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return world.structuresNear(centre, radius);
  }
}
