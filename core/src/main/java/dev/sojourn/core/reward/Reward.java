package dev.sojourn.core.reward;

import dev.sojourn.core.platform.Item;
import java.util.List;

/** Items and coins for one player. */
public record Reward(List<Item> items, long coins) {
  public static final Reward NOTHING = new Reward(List.of(), 0);

  public Reward {
    if (coins < 0) {
      throw new IllegalArgumentException("A reward of " + coins + " coins");
    }
    items = List.copyOf(items);
  }

  public boolean isEmpty() {
    return items.isEmpty() && coins == 0;
  }
}
