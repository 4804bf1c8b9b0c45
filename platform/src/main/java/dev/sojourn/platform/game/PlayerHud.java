package dev.sojourn.platform.game;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;

/** Shows sidebars and toasts, which an Adventure audience cannot, in the player's language. */
public interface PlayerHud {
  /** The most lines that the game shows in a sidebar. */
  int MAX_SIDEBAR_LINES = 15;

  /** Creates a sidebar, which appears when it is first shown. A player can see one at a time. */
  Sidebar sidebar(Player player);

  /**
   * Shows an advancement toast, without leaving an advancement behind.
   *
   * @param icon an item's id; an unknown one shows nothing
   */
  void toast(Player player, Message title, String icon);

  /** A player's sidebar. Closing it removes it permanently. */
  interface Sidebar extends ResourceHandle {
    /** Replaces all that it shows. Lines past {@link #MAX_SIDEBAR_LINES} are left out. */
    void show(Message title, List<Message> lines);
  }
}
