package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** Implements sidebars and toasts on each player's {@link Screen}. */
record SimScreens(SimScheduler scheduler) implements Screens {
  @Override
  public Sidebar sidebar(Player player) {
    Screen screen = screenOf(player);
    return new Sidebar() {
      private boolean closed;

      @Override
      public void show(Message title, List<Message> lines) {
        if (!closed) {
          screen.setSidebar(
              Stream.concat(Stream.of(title), lines.stream().limit(MOST_LINES))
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

  private Screen screenOf(Player player) {
    scheduler.requireSoleOwner("Screens");
    return ((SimPlayer) player).audience();
  }
}
