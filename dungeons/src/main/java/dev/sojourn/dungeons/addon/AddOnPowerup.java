package dev.sojourn.dungeons.addon;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.formats.block.NamespacedIds;

/**
 * Wraps an add-on's powerup and reads its id, level limit and icon once, so that only its hooks can
 * throw during a run.
 */
record AddOnPowerup(String id, int maxLevel, String icon, Powerup delegate) implements Powerup {
  AddOnPowerup(Powerup powerup) {
    this(powerup.id(), powerup.maxLevel(), NamespacedIds.withNamespace(powerup.icon()), powerup);
  }

  @Override
  public void onGranted(Bearer bearer) {
    delegate.onGranted(bearer);
  }

  @Override
  public void onEvent(Bearer bearer, PowerupEvent event) {
    delegate.onEvent(bearer, event);
  }

  @Override
  public void onRemoved(Bearer bearer) {
    delegate.onRemoved(bearer);
  }
}
