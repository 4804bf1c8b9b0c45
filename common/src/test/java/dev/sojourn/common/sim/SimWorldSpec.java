package dev.sojourn.common.sim;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import java.nio.file.Path;
import java.util.Optional;

/** A world for a simulated server to open. */
public record SimWorldSpec(
    String id,
    WorldEnvironment environment,
    ChunkSource source,
    Optional<Path> regionFolder,
    boolean generates) {

  /** A world named for its environment, with no end and no files. */
  public static SimWorldSpec generated(WorldEnvironment environment, ChunkSource source) {
    return new SimWorldSpec(environment.id(), environment, source, Optional.empty(), true);
  }

  /** A world named for its environment, which has only what its region files hold. */
  public static SimWorldSpec imported(
      WorldEnvironment environment, ChunkSource source, Path regionFolder) {
    return new SimWorldSpec(
        environment.id(), environment, source, Optional.of(regionFolder), false);
  }

  static SimWorldSpec ofVoid() {
    ChunkSource nothing =
        new FlatChunkSource()
            .painted(chunk ->
                chunk.setSection(
                    (FlatChunkSource.FEET >> 4) - 1,
                    ChunkSection.filled(BlockState.AIR, "minecraft:plains")));
    return new SimWorldSpec(
        SimInstances.WORLD, WorldEnvironment.OVERWORLD, nothing, Optional.empty(), true);
  }
}
