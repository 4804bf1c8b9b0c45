package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Luggage;
import java.util.List;
import net.minestom.server.component.DataComponent;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;

/** Tags the stacks of a {@link Luggage} kit as lent, and recognises them later. */
public final class Loans {
  private static final List<DataComponent<List<ItemStack>>> HOLDERS =
      List.of(
          DataComponents.BUNDLE_CONTENTS,
          DataComponents.CHARGED_PROJECTILES,
          DataComponents.CONTAINER);

  private Loans() {}

  /** Air for an unknown material. A lent stew leaves no bowl, which would have no mark. */
  public static ItemStack lend(Item item, Player borrower) {
    return Stacks.stack(item.tagged(Luggage.LENT, ""), borrower)
        .map(stack -> stack.without(DataComponents.USE_REMAINDER))
        .orElse(ItemStack.AIR);
  }

  public static boolean isLent(ItemStack stack) {
    return Stacks.item(stack).flatMap(item -> item.tag(Luggage.LENT)).isPresent();
  }

  /** The stack without any lent items inside it, or air if it is itself lent. */
  public static ItemStack owned(ItemStack stack) {
    if (isLent(stack)) {
      return ItemStack.AIR;
    }
    ItemStack left = stack;
    for (DataComponent<List<ItemStack>> holder : HOLDERS) {
      List<ItemStack> inside = stack.get(holder, List.of());
      List<ItemStack> kept = inside.stream().map(Loans::owned).toList();
      if (!kept.equals(inside)) {
        // Only a container has slots, which may be empty.
        boolean slotted = holder.equals(DataComponents.CONTAINER);
        left = left.with(holder, kept.stream().filter(item -> slotted || !item.isAir()).toList());
      }
    }
    return left;
  }
}
