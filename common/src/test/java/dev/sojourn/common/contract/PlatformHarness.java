package dev.sojourn.common.contract;

import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Worlds;
import java.util.function.BooleanSupplier;

/**
 * A running platform under test: its ports, and ways to act as its players. Its main world is an
 * overworld on the contract's terrain, with the spawn at 0,64,0. It also has the void world.
 */
public interface PlatformHarness {
  Scheduler scheduler();

  EventBus events();

  Worlds worlds();

  Players players();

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
