package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.formats.document.Node;
import java.util.List;

/** Reads {@code items} and {@code coins}. */
final class RewardReader {
  /** A whole inventory of full stacks. */
  private static final int MAX_COUNT = 36 * 64;

  private RewardReader() {}

  static Reward read(Node node, Known known) {
    if (!node.get("items").isPresent() && !node.get("coins").isPresent()) {
      node.error("A reward needs items or coins.");
    }
    return new Reward(
        node.get("items").list(item -> item(item, known)).or(List.of()),
        node.get("coins").clampedInteger(0, Integer.MAX_VALUE).or(0));
  }

  static Item item(Node node, Known known) {
    Item stack =
        Item.of(node.get("item").oneOf(known.items()).required())
            .times(node.get("count").clampedInteger(1, MAX_COUNT).or(1));
    return known.message(node.get("name_key")).map(stack::named).or(stack);
  }
}
