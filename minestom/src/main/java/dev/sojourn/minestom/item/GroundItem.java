package dev.sojourn.minestom.item;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.platform.Scheduler;
import java.util.Optional;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;

/** A stack on the ground. It outlasts its entity, which goes whenever the chunk unloads. */
final class GroundItem {
  private static final int PICKUP_DELAY_TICKS = 2 * Scheduler.TICKS_PER_SECOND;
  private static final int LIFETIME_SECONDS = 5 * 60;

  private final LooseItem item;
  private final Instance instance;
  private ItemEntity entity;
  private int seconds;

  /** Throws the stack from the player's hands, at a velocity in blocks a second. */
  GroundItem(Player dropper, ItemStack stack, Vec velocity) {
    this.item = new LooseItem(dropper.getUuid(), stack);
    this.instance = dropper.getInstance();
    this.entity = new GroundItemEntity(stack);
    entity.setVelocity(velocity);
    EntityPlacement.place(
        entity, instance, dropper.getPosition().add(0, dropper.getEyeHeight() - 0.3, 0));
  }

  /** The stack that an entity shows, if it is one of these. */
  static Optional<GroundItem> of(ItemEntity entity) {
    return entity instanceof GroundItemEntity own
        ? Optional.of(own.groundItem())
        : Optional.empty();
  }

  LooseItem item() {
    return item;
  }

  Instance instance() {
    return instance;
  }

  /** Shows what is left of the stack. */
  void refresh() {
    if (!entity.getItemStack().equals(item.stack())) {
      entity.setItemStack(item.stack());
    }
  }

  /** Ages it by a second, and shows it again if its chunk has come back. */
  void age() {
    seconds++;
    Pos at = entity.getPosition();
    if (entity.isRemoved() && EntityPlacement.isReady(instance, at)) {
      entity = new GroundItemEntity(item.stack());
      EntityPlacement.place(entity, instance, at);
    }
  }

  boolean isExpired() {
    return seconds >= LIFETIME_SECONDS;
  }

  boolean isInVoid() {
    return instance.isInVoid(entity.getPosition());
  }

  boolean isInLava() {
    Pos at = entity.getPosition();
    return instance.isChunkLoaded(at) && instance.getBlock(at).compare(Block.LAVA);
  }

  boolean isShown() {
    return !entity.isRemoved();
  }

  void remove() {
    entity.remove();
  }

  private final class GroundItemEntity extends ItemEntity {
    GroundItemEntity(ItemStack stack) {
      super(stack);
      setMergeable(false);
    }

    GroundItem groundItem() {
      return GroundItem.this;
    }

    @Override
    public boolean isPickable() {
      return item.isDropSaved() && getAliveTicks() >= PICKUP_DELAY_TICKS;
    }
  }
}
