package dev.sojourn.common.sim;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A level plain, for a test to build on. */
public final class FlatChunkSource implements ChunkSource {
  /** The y of the feet of someone who stands on the plain. */
  public static final int FEET = 64;

  private static final String BIOME = "minecraft:plains";

  private final WorldEnvironment environment;
  private final List<Consumer<ChunkContent>> painters = new CopyOnWriteArrayList<>();
  private final List<StructureStart> structures = new CopyOnWriteArrayList<>();
  private volatile Predicate<ChunkPos> exists = chunk -> true;

  public FlatChunkSource(WorldEnvironment environment) {
    this.environment = environment;
  }

  public FlatChunkSource() {
    this(WorldEnvironment.OVERWORLD);
  }

  /** Changes each chunk that is read from now on. A painter that throws makes the read fail. */
  public FlatChunkSource painted(Consumer<ChunkContent> painter) {
    painters.add(painter);
    return this;
  }

  /** Makes every other chunk absent. */
  public FlatChunkSource only(Predicate<ChunkPos> exists) {
    this.exists = exists;
    return this;
  }

  public FlatChunkSource with(StructureStart structure) {
    structures.add(structure);
    return this;
  }

  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    if (!exists.test(pos)) {
      return Optional.empty();
    }
    ChunkContent chunk = new ChunkContent(pos, environment.minY(), environment.height(), BIOME);
    chunk.setSection((FEET >> 4) - 1, ChunkSection.filled(BlockState.of("stone"), BIOME));
    painters.forEach(painter -> painter.accept(chunk));
    return Optional.of(chunk);
  }

  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    List<StructureStart> near = new ArrayList<>(structures);
    near.removeIf(start ->
        Math.abs(start.chunk().x() - centre.x()) > radius
            || Math.abs(start.chunk().z() - centre.z()) > radius);
    return near;
  }
}
