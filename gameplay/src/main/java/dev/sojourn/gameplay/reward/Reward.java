package dev.sojourn.gameplay.reward;

import dev.sojourn.platform.Item;
import java.util.List;

/**
 * Items, coins and commands for one player.
 *
 * @param commands console commands, with the placeholders {@code {player}} and {@code {uuid}}
 */
public record Reward(List<Item> items, long coins, List<String> commands) {
  public static final Reward NOTHING = new Reward(List.of(), 0);

  public Reward {
    if (coins < 0) {
      throw new IllegalArgumentException("A reward of " + coins + " coins");
    }
    items = List.copyOf(items);
    commands = List.copyOf(commands);
  }

  public Reward(List<Item> items, long coins) {
    this(items, coins, List.of());
  }

  public boolean isEmpty() {
    return items.isEmpty() && coins == 0 && commands.isEmpty();
  }
}
