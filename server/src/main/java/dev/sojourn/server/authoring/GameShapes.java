package dev.sojourn.server.authoring;

import dev.sojourn.core.dungeon.simulate.Shapes;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.chunk.BlockCatalog;
import dev.sojourn.minestom.chunk.Warnings;
import java.util.List;
import net.minestom.server.collision.ShapeImpl;

/** The game's own collision boxes, from Minestom's registry. */
public final class GameShapes implements Shapes {
  private final BlockCatalog blocks = new BlockCatalog(new Warnings(leftToValidate -> {}));

  @Override
  public List<Solid> of(BlockState state) {
    ShapeImpl shape = (ShapeImpl) blocks.block(state).registry().collisionShape();
    return shape.boundingBoxes().stream()
        .map(box ->
            new Solid(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()))
        .toList();
  }
}
