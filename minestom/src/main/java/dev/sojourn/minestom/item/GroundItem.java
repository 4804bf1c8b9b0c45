package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.minestom.game.Moves;
import java.util.Optional;
import java.util.UUID;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;

/** A stack on the ground. It outlasts its entity, which goes whenever the chunk unloads. */
final class GroundItem {
  private static final int PICKUP_DELAY_TICKS = 2 * Scheduler.TICKS_PER_SECOND;
  private static final int LIFETIME_SECONDS = 5 * 60;

  private final UUID id = UUID.randomUUID();
  private final UUID dropper;
  private final Instance instance;
  private ItemEntity entity;
  private int seconds;
  private volatile boolean released;

  /** Throws the stack from the player's hands, at a velocity in blocks a second. */
  GroundItem(net.minestom.server.entity.Player dropper, ItemStack stack, Vec velocity) {
    this.dropper = dropper.getUuid();
    this.instance = dropper.getInstance();
    this.entity = new Shown(stack);
    entity.setVelocity(velocity);
    Moves.place(entity, instance, dropper.getPosition().add(0, dropper.getEyeHeight() - 0.3, 0));
  }

  /** The stack that an entity shows, if it is one of these. */
  static Optional<GroundItem> of(ItemEntity entity) {
    return entity instanceof Shown shown ? Optional.of(shown.item()) : Optional.empty();
  }

  UUID dropper() {
    return dropper;
  }

  /** What of it is the dropper's own, and so must outlast a crash. */
  Custody.Lot lot() {
    return lot(id, stack());
  }

  /** Takes some of the stack away, as a lot of its own. */
  Custody.Lot split(int amount) {
    Custody.Lot part = lot(UUID.randomUUID(), stack().withAmount(amount));
    shrinkTo(stack().consume(amount));
    return part;
  }

  Instance instance() {
    return instance;
  }

  ItemStack stack() {
    return entity.getItemStack();
  }

  void shrinkTo(ItemStack rest) {
    entity.setItemStack(rest);
  }

  /** Lets it be picked up. Any thread. */
  void release() {
    released = true;
  }

  boolean isReleased() {
    return released;
  }

  /** Ages it by a second, and shows it again if its chunk has come back. */
  void age() {
    seconds++;
    Pos at = entity.getPosition();
    if (entity.isRemoved() && Moves.isReady(instance, at)) {
      entity = new Shown(stack());
      Moves.place(entity, instance, at);
    }
  }

  boolean isExpired() {
    return seconds >= LIFETIME_SECONDS;
  }

  boolean isInVoid() {
    return instance.isInVoid(entity.getPosition());
  }

  boolean isShown() {
    return !entity.isRemoved();
  }

  void remove() {
    entity.remove();
  }

  private Custody.Lot lot(UUID lotId, ItemStack stack) {
    ItemStack owned = Loans.owned(stack);
    return new Custody.Lot(
        lotId, dropper, owned.isAir() ? Optional.empty() : Optional.of(Sealed.of(owned)));
  }

  private final class Shown extends ItemEntity {
    Shown(ItemStack stack) {
      super(stack);
      setMergeable(false);
    }

    GroundItem item() {
      return GroundItem.this;
    }

    @Override
    public boolean isPickable() {
      return released && getAliveTicks() >= PICKUP_DELAY_TICKS;
    }
  }
}
