package dev.sojourn.core.dungeon.addon;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.formats.block.Ids;

/** An add-on's powerup with its facts read once, so that only its hooks can throw in a run. */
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
