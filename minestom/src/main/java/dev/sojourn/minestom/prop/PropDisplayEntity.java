package dev.sojourn.minestom.prop;

import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.instance.block.Block;

/** An entity that only shows something: it neither falls, collides nor hinders a builder. */
class PropDisplayEntity extends Entity {
  PropDisplayEntity(EntityType type) {
    super(type);
    setNoGravity(true);
    setHasPhysics(false);
    preventBlockPlacement = false;
  }

  /** A glowing block, with the middle of its underside at the entity's position. */
  static PropDisplayEntity block(Block block, Vec size) {
    PropDisplayEntity display = new PropDisplayEntity(EntityType.BLOCK_DISPLAY);
    BlockDisplayMeta meta = (BlockDisplayMeta) display.getEntityMeta();
    meta.setBlockState(block);
    meta.setScale(size);
    meta.setTranslation(new Vec(-size.x() / 2, 0, -size.z() / 2));
    meta.setBrightness(15, 15);
    return display;
  }

  @Override
  protected void movementTick() {}
}
