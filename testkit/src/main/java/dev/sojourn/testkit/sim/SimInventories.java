package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Implements the inventory port on each player's {@link Pockets}. */
record SimInventories(SimScheduler scheduler) implements Inventories {
  /** A stack as the port gives it back: with no name or lore. */
  static Item readBack(Item item) {
    return new Item(item.material(), item.count(), Optional.empty(), List.of(), item.tags());
  }

  @Override
  public Optional<Item> mainHand(Player player) {
    return pockets(player).at(Pockets.MAIN_HAND).map(SimInventories::readBack);
  }

  @Override
  public Optional<Item> offHand(Player player) {
    return pockets(player).at(Pockets.OFF_HAND).map(SimInventories::readBack);
  }

  @Override
  public int give(Player player, Item item) {
    int left = pockets(player).add(item);
    if (left < item.count()) {
      ((SimPlayer) player).publish(new StageEvent.Received(player, readBack(item)));
    }
    return left;
  }

  @Override
  public int count(Player player, Predicate<Item> matches) {
    return pockets(player).count(item -> matches.test(readBack(item)));
  }

  @Override
  public int take(Player player, Predicate<Item> matches, int most) {
    return pockets(player).remove(item -> matches.test(readBack(item)), most);
  }

  @Override
  public void rewriteLore(Player player, Function<Item, Optional<List<Message>>> lore) {
    pockets(player).replaceAll(item -> lore.apply(readBack(item)).map(item::withLore).orElse(item));
  }

  private Pockets pockets(Player player) {
    scheduler.requireSoleOwner("Inventories");
    return ((SimPlayer) player).pockets();
  }
}
