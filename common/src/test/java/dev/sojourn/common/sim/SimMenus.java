package dev.sojourn.common.sim;

import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The menus that simulated players have open. */
public final class SimMenus {
  private final SimScheduler scheduler;
  private final Map<Player, Menu> open = new HashMap<>();

  SimMenus(SimScheduler scheduler) {
    this.scheduler = scheduler;
  }

  ResourceHandle open(Player player, Menu menu) {
    scheduler.requireChunkThread(
        player.location().world(), player.location().chunk(), "Player.openMenu");
    open.put(player, menu);
    return () -> open.remove(player, menu);
  }

  public Optional<Menu> shownTo(Player player) {
    return Optional.ofNullable(open.get(player));
  }

  /** Clicks a slot. With no menu open, or no button there, nothing happens. */
  public void click(SimPlayer player, int slot) {
    shownTo(player)
        .map(menu -> menu.buttons().get(slot))
        .ifPresent(button -> {
          open.remove(player);
          player.runOnThread(button.chosen());
        });
  }

  /** Shuts the menu as the Escape key does. */
  public void dismiss(SimPlayer player) {
    Optional.ofNullable(open.remove(player))
        .ifPresent(menu -> player.runOnThread(menu.dismissed()));
  }
}
