package dev.sojourn.platform;

import java.util.Map;

/** Chest menus, from which no item can be taken. */
public interface Menus {
  /**
   * Opens the menu in place of any other. Closing the handle closes it. Call on the player's
   * thread.
   */
  ResourceHandle open(Player player, Menu menu);

  /**
   * One choice among buttons. The first click on a button shuts the menu and runs that button, and
   * any later click does nothing.
   *
   * @param rows of nine slots, 1 to 6
   * @param buttons by slot
   * @param dismissed runs if the player shuts the menu without choosing
   */
  record Menu(Message title, int rows, Map<Integer, Button> buttons, Runnable dismissed) {}

  /** A clickable icon. {@code chosen} runs on the player's thread. */
  record Button(Item icon, Runnable chosen) {}
}
