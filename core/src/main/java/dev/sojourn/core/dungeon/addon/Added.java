package dev.sojourn.core.dungeon.addon;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.formats.block.Ids;

/**
 * Wraps an add-on's powerup and reads its id, level limit and icon once, so that only its hooks can
 * throw during a run.
 */
record Added(String id, int maxLevel, String icon, Powerup hooks) implements Powerup {
  Added(Powerup powerup) {
    this(powerup.id(), powerup.maxLevel(), Ids.full(powerup.icon()), powerup);
  }

  @Override
  public void onGranted(Bearer bearer) {
    hooks.onGranted(bearer);
  }

  @Override
  public void onEvent(Bearer bearer, PowerupEvent event) {
    hooks.onEvent(bearer, event);
  }

  @Override
  public void onRemoved(Bearer bearer) {
    hooks.onRemoved(bearer);
  }
}
