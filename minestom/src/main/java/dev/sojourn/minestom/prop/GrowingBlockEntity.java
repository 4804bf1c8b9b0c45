package dev.sojourn.minestom.prop;

import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.instance.block.Block;

/** A glowing cube that grows from a point, the entity's position. The client draws the growth. */
final class GrowingBlockEntity extends PropDisplayEntity {
  /** Just larger than a block, so that its faces do not flicker against that block's. */
  private static final double SIZE = 1.02;

  /** A client has to have drawn the first shape, or it has nothing to grow from. */
  private static final int START_TICK = 1;

  private final int ticks;

  GrowingBlockEntity(Block block, int ticks) {
    super(EntityType.BLOCK_DISPLAY);
    this.ticks = ticks;
    editEntityMeta(
        BlockDisplayMeta.class,
        meta -> {
          meta.setBlockState(block);
          meta.setScale(Vec.ZERO);
          meta.setBrightness(15, 15);
        });
  }

  @Override
  public void update(long time) {
    if (getAliveTicks() == START_TICK) {
      editEntityMeta(
          BlockDisplayMeta.class,
          meta -> {
            meta.setTransformationInterpolationStartDelta(-1);
            meta.setTransformationInterpolationDuration(ticks);
            meta.setScale(new Vec(SIZE));
            meta.setTranslation(new Vec(-SIZE / 2));
          });
    }
  }
}
