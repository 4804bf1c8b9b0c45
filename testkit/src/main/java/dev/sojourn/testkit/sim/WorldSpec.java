package dev.sojourn.testkit.sim;

import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import java.nio.file.Path;
import java.util.Optional;

/** A world for a simulated server to open. */
public record WorldSpec(
    String id,
    Environment environment,
    ChunkSource source,
    Optional<Path> regionFolder,
    boolean generates) {

  /** A world named for its environment, with no end and no files. */
  public static WorldSpec generated(Environment environment, ChunkSource source) {
    return new WorldSpec(environment.id(), environment, source, Optional.empty(), true);
  }

  /** A world named for its environment, which has only what its region files hold. */
  public static WorldSpec imported(Environment environment, ChunkSource source, Path regionFolder) {
    return new WorldSpec(environment.id(), environment, source, Optional.of(regionFolder), false);
  }

  static WorldSpec ofVoid() {
    ChunkSource nothing =
        new FlatLand()
            .painted(chunk ->
                chunk.setSection(
                    (FlatLand.FEET >> 4) - 1, Section.filled(BlockState.AIR, "minecraft:plains")));
    return new WorldSpec(
        Scenery.VOID_WORLD, Environment.OVERWORLD, nothing, Optional.empty(), true);
  }
}
