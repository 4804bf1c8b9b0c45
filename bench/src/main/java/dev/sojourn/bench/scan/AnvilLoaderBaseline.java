package dev.sojourn.bench.scan;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.formats.block.WorldEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import net.kyori.adventure.key.Key;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.anvil.AnvilLoader;
import net.minestom.server.world.DimensionType;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Minestom's own loader. It opens files for writing, so it is only ever given a copy. */
final class AnvilLoaderBaseline {
  private final AnvilLoader loader;
  private final Instance instance;

  /** The chunks of the sample that it does not refuse. */
  final ChunkSample loadable;

  AnvilLoaderBaseline(ServerProcess minestom, ChunkSample sample, Path copy) throws IOException {
    sample.writeTo(copy);
    WorldEnvironment environment = sample.environment();
    loader = new AnvilLoader(copy, Key.key(environment.id()));
    instance =
        minestom
            .instance()
            .createInstanceContainer(
                switch (environment) {
                  case OVERWORLD -> DimensionType.OVERWORLD;
                  case NETHER -> DimensionType.THE_NETHER;
                  case END -> DimensionType.THE_END;
                },
                ChunkLoader.noop());
    loadable =
        new ChunkSample(
            environment, sample.chunks().stream().filter(it -> load(it) != null).toList());
  }

  /** The registries that the loader needs. Nothing listens or ticks. */
  static ServerProcess prepare() {
    // It would warn of each kind of block entity.
    ((Logger) LoggerFactory.getLogger("net.minestom")).setLevel(Level.ERROR);
    MinecraftServer.init();
    // A chunk that the loader refuses is left out of the comparison, and counted.
    MinecraftServer.getExceptionManager().setExceptionHandler(_ -> {});
    return MinecraftServer.process();
  }

  /** Loads each chunk, with no search for a spot. */
  Workload workload() {
    return () ->
        loadable.chunks().stream()
            .mapToLong(chunk -> Objects.requireNonNull(load(chunk)).getSections().size())
            .sum();
  }

  private @Nullable Chunk load(ZlibChunkData chunk) {
    return loader.loadChunk(instance, chunk.pos.x(), chunk.pos.z());
  }
}
