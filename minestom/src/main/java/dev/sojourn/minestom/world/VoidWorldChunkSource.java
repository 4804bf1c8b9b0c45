package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The terrain of a void world: air, and the layouts that stand in it now, oldest first. */
final class VoidWorldChunkSource implements ChunkSource {
  /** A void world is as tall as this. */
  static final WorldEnvironment ENVIRONMENT = WorldEnvironment.OVERWORLD;

  private final List<PlacedLayout> layouts = new CopyOnWriteArrayList<>();

  /**
   * @param reloadChunk called for each chunk that the layout touches, when it is added and when it
   *     is removed
   */
  ResourceHandle add(
      BlockBox bounds, Consumer<ChunkContent> painter, Consumer<ChunkPos> reloadChunk) {
    PlacedLayout layout = new PlacedLayout(new Object(), bounds, painter);
    layouts.add(layout);
    bounds.chunks().forEach(reloadChunk);
    return () -> {
      if (layouts.remove(layout)) {
        bounds.chunks().forEach(reloadChunk);
      }
    };
  }

  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    var content =
        new ChunkContent(pos, ENVIRONMENT.minY(), ENVIRONMENT.height(), "minecraft:the_void");
    layouts.stream()
        .filter(layout -> layout.reaches(pos))
        .forEach(layout -> layout.painter().accept(content));
    return Optional.of(content);
  }

  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    return List.of();
  }

  /**
   * @param identity tells apart two layouts that are otherwise alike
   */
  private record PlacedLayout(Object identity, BlockBox bounds, Consumer<ChunkContent> painter) {
    boolean reaches(ChunkPos chunk) {
      return chunk.x() >= bounds.minX() >> 4
          && chunk.x() <= bounds.maxX() >> 4
          && chunk.z() >= bounds.minZ() >> 4
          && chunk.z() <= bounds.maxZ() >> 4;
    }
  }
}
