package dev.sojourn.common.sim;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.PlayerHud;
import java.util.List;
import java.util.stream.Stream;

/** Implements sidebars and toasts on each player's {@link SimClientScreen}. */
record SimPlayerHud(SimScheduler scheduler) implements PlayerHud {
  @Override
  public Sidebar sidebar(Player player) {
    SimClientScreen screen = screenOf(player);
    return new Sidebar() {
      private boolean closed;

      @Override
      public void show(Message title, List<Message> lines) {
        if (!closed) {
          screen.setSidebar(
              Stream.concat(Stream.of(title), lines.stream().limit(MAX_SIDEBAR_LINES))
                  .map(player::render)
                  .toList());
        }
      }

      @Override
      public void close() {
        if (!closed) {
          closed = true;
          screen.setSidebar(List.of());
        }
      }
    };
  }

  @Override
  public void toast(Player player, Message title, String icon) {
    screenOf(player).toast(player.render(title));
  }

  private SimClientScreen screenOf(Player player) {
    scheduler.requireMainThread("Screens");
    return ((SimPlayer) player).audience();
  }
}
