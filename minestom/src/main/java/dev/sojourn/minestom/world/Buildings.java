package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The terrain of a void world: air, and the buildings that stand in it now, oldest first. */
final class Buildings implements ChunkSource {
  /** A void world is as tall as this. */
  static final Environment ENVIRONMENT = Environment.OVERWORLD;

  private final List<Building> standing = new CopyOnWriteArrayList<>();

  /**
   * @param repaint called for each chunk that the building touches, when it is added and when it is
   *     removed
   */
  Handle raise(Box bounds, Consumer<ChunkContent> painter, Consumer<ChunkPos> repaint) {
    Building building = new Building(new Object(), bounds, painter);
    standing.add(building);
    bounds.chunks().forEach(repaint);
    return () -> {
      if (standing.remove(building)) {
        bounds.chunks().forEach(repaint);
      }
    };
  }

  @Override
  public Optional<ChunkContent> read(ChunkPos pos) {
    var content =
        new ChunkContent(pos, ENVIRONMENT.minY(), ENVIRONMENT.height(), "minecraft:the_void");
    standing.stream()
        .filter(building -> building.reaches(pos))
        .forEach(building -> building.painter().accept(content));
    return Optional.of(content);
  }

  @Override
  public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
    return List.of();
  }

  /**
   * @param identity tells apart two buildings that are otherwise alike
   */
  private record Building(Object identity, Box bounds, Consumer<ChunkContent> painter) {
    boolean reaches(ChunkPos chunk) {
      return chunk.x() >= bounds.minX() >> 4
          && chunk.x() <= bounds.maxX() >> 4
          && chunk.z() >= bounds.minZ() >> 4
          && chunk.z() <= bounds.maxZ() >> 4;
    }
  }
}
