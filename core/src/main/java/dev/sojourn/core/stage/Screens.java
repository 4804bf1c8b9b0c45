package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.List;

/** What a player's screen can show besides all that an audience takes, in the player's language. */
public interface Screens {
  /** The game shows no more. */
  int MOST_LINES = 15;

  /**
   * A panel at the side of the screen, which appears when first shown. A player has room for one.
   */
  Sidebar sidebar(Player player);

  /**
   * Slides in an advancement's toast, and leaves no advancement behind.
   *
   * @param icon an item's id; an unknown one shows nothing
   */
  void toast(Player player, Message title, String icon);

  /** Closing it takes it off the screen for good. */
  interface Sidebar extends Handle {
    /** Replaces all that it shows. Lines past {@link #MOST_LINES} are left out. */
    void show(Message title, List<Message> lines);
  }
}
