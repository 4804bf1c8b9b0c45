package dev.sojourn.platform.game;

import dev.sojourn.platform.Players;

/** The players of a host that has the gameplay ports. Each is a {@link GamePlayer}. Any thread. */
public interface GamePlayers extends Players {
  Inventories inventories();

  InventorySnapshots inventorySnapshots();
}
