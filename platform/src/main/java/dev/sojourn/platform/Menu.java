package dev.sojourn.platform;

import java.util.Map;

/**
 * A chest menu, from which no item can be taken. The first click on a button closes the menu and
 * runs that button, and any later click does nothing.
 *
 * @param rows of nine slots, 1 to 6
 * @param buttons by slot
 * @param dismissed runs on the player's thread if they close the menu without choosing
 */
public record Menu(Message title, int rows, Map<Integer, Button> buttons, Runnable dismissed) {
  /** A clickable icon. {@code chosen} runs on the player's thread. */
  public record Button(Item icon, Runnable chosen) {}
}
