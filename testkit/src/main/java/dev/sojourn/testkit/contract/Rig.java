package dev.sojourn.testkit.contract;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import java.util.function.BooleanSupplier;

/**
 * A running platform under test: its ports, and ways to act as its players. Its main world is an
 * overworld on the contract's terrain, with the spawn at 0,64,0. It also has the void world.
 */
public interface Rig {
  Scheduler scheduler();

  Events events();

  Worlds worlds();

  Players players();

  Menus menus();

  /** Connects a new player, and returns once they have joined. */
  Player join(String name);

  /** Drops the player's connection. The platform may take some ticks to notice. */
  void quit(Player player);

  /** Sends a click on a slot of the menu that the player's client last saw. */
  void click(Player player, int slot);

  /** Sends that the player has shut their menu. */
  void dismiss(Player player);

  void tick();

  /** Ticks until the condition holds, and fails if it never does. */
  void tickUntil(BooleanSupplier condition);
}
